packages:
  - packages/*
  - packages/fleet/temporal
  - apps/*
  - tooling/*

# Exact versions that run on Node 20.19, 22 and 24.
catalog:
  "@agentclientprotocol/sdk": 2.14.0
  "@copilotkit/aimock": 1.44.0
  "@earendil-works/pi-tui": 0.74.2
  "@jitl/quickjs-wasmfile-release-sync": 0.32.0
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/conformance": 0.1.13
  "@modelcontextprotocol/server": 2.6.0
  "@modelcontextprotocol/server-everything": 2026.8.31
  "@modelcontextprotocol/server-filesystem": 2026.8.31
  "@open-rpc/client-js": 2.1.0
  "@open-rpc/generator": 2.1.1
  "@open-rpc/schema-utils-js": 2.0.2
  "@pydantic/genai-prices": 0.1.13
  "@types/better-sqlite3": 7.6.13
  "@types/picomatch": 4.0.2
  "@types/ws": 8.18.1
  "@vscode/ripgrep": 1.18.0
  better-sqlite3: 12.11.1
  birpc: 4.2.0
  croner: 11.2.1
  diff: 10.0.1
  encoding-sniffer: 1.0.2
  esbuild: 0.28.2
  eventsource-parser: 3.1.2
  fast-check: 4.11.1
  grammy: 1.46.0
  highlight.js: 11.13.0
  http-proxy-agent: 9.1.1
  https-proxy-agent: 9.1.2
  jsonc-parser: 3.3.1
  socks: 2.8.11
  socks-proxy-agent: 10.1.1
  picomatch: 4.0.7
  quickjs-emscripten-core: 0.32.0
  publint: 0.3.25
  rolldown: 1.6.0
  tar: 7.5.24
  smol-toml: 1.9.1
  turndown: 7.2.5
  whatsapp-api-js: 6.3.0
  ws: 8.23.4
  sqlite-vec: 0.1.9
  yaml: 2.9.1
  zod: 4.6.7
  # The dashboard
  "@fontsource-variable/inter": 6.0.3
  "@tanstack/react-query": 5.109.0
  "@types/react": 19.3.4
  "@types/react-dom": 19.3.0
  axe-core: 4.14.1
  entities: 6.0.1
  lowlight: 3.3.0
  lucide-react: 1.98.0
  marked: 18.4.5
  playwright-core: 1.66.1
  react: 19.3.1
  react-dom: 19.3.1
  virtua: 0.54.2
  vite: 8.4.6
  wouter: 3.13.0

# Only the terminal UI's library wants it, and only on Windows.
ignoredOptionalDependencies:
  - koffi

# Temporal's libraries work without these install scripts.
ignoredBuiltDependencies:
  - "@swc/core"
  - protobufjs

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# .npmrc silences npm; pnpm should still speak.
loglevel: info
