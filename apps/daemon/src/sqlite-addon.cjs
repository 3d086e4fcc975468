// Stands in for the package `bindings` in the bundle, from where its search for better-sqlite3's addon would fail.
module.exports = () => require("better-sqlite3/build/Release/better_sqlite3.node");
