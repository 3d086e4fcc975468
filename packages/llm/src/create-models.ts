import type { Clock, Environment } from "@shrimp/types";
import { createWireModel } from "./call/wire-model.ts";
import { createHttp } from "./http/client.ts";
import { proxyFor } from "./http/proxy.ts";
import type { KeyValueCache } from "./key-value-cache.ts";
import type { Model, ModelChoice, Models } from "./model.ts";
import { costOf, type Prices, pricesFromSetting } from "./prices/cost.ts";
import { findListing, type Listing } from "./prices/price-list.ts";
import { chainNames, mainModelName } from "./providers/chain-names.ts";
import { type Endpoint, resolveEndpoint } from "./providers/endpoint.ts";

const REMEMBERED_MODELS = 64;
const FREE: Listing = { prices: { input_mtok: 0, output_mtok: 0 } };

export interface ModelsOptions {
  clock: Clock;
  /** Keeps price look-ups, and what providers have refused, across restarts. */
  cache?: KeyValueCache | undefined;
}

/** What the settings say of one model, beyond where it is. */
interface Overrides {
  prices: Prices | undefined;
  isMain: boolean;
}

/** Turns settings into models. A model is built once and reused for as long as all that shapes it stays the same. */
export function createModels({ clock, cache }: ModelsOptions): Models {
  const http = createHttp();
  const models = new Map<string, Promise<Model>>();
  /** Every step of a turn asks with the same objects. */
  const lastChains = new WeakMap<Environment, Omit<ModelChoice, "environment"> & { chain: [Model, ...Model[]] }>();

  async function build(endpoint: Endpoint, { settings, environment }: ModelChoice, overrides: Overrides) {
    const listing = endpoint.local ? FREE : await findListing(endpoint, cache);
    const prices = overrides.prices ?? listing.prices;
    const windows = [settings.context_window, listing.context_window];
    return createWireModel({
      connection: { endpoint, environment, limits: settings.limits, http, clock },
      contextWindow: (overrides.isMain ? windows : windows.reverse()).find(Boolean),
      cost: (tokens) => prices && costOf(prices, tokens, clock.now()),
      cache,
    });
  }

  async function modelNamed(name: string, choice: ModelChoice): Promise<Model> {
    const { settings, environment } = choice;
    const endpoint = resolveEndpoint(name, choice);
    const price = [name, endpoint.id].find((key) => Object.hasOwn(settings.prices, key));
    const prices = price === undefined ? undefined : settings.prices[price];
    const overrides = { prices: prices && pricesFromSetting(prices), isMain: name === mainModelName(choice) };
    const proxy = proxyFor(new URL(endpoint.baseUrl), environment);
    const key = JSON.stringify([endpoint, proxy, overrides, settings.context_window, settings.limits]);
    const known = models.get(key);
    if (known) return known;

    const [oldest = ""] = models.keys();
    if (models.size >= REMEMBERED_MODELS) models.delete(oldest);
    const model = build(endpoint, choice, overrides);
    models.set(key, model);
    model.catch(() => models.delete(key));
    return model;
  }

  return {
    async chain(choice) {
      const { environment, settings, role, model } = choice;
      const last = lastChains.get(environment);
      if (last?.settings === settings && last.role === role && last.model === model) return last.chain;
      const [first, ...rest] = chainNames(choice);
      const chain = await Promise.all([modelNamed(first, choice), ...rest.map((name) => modelNamed(name, choice))]);
      lastChains.set(environment, { settings, role, model, chain });
      return chain;
    },
    close: http.close,
  };
}
