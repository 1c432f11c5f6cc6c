import { isObject } from "../json.ts";
import { isBlank, isEmpty } from "./blank.ts";
import { convert, hasForm } from "./convert.ts";
import { isFreeText } from "./free-text.ts";
import { asSchema, choicesOf, formsOf, itemSchemaOf, type Schema } from "./schema.ts";

/** Only a recursive schema reaches this. Deeper values go to the validator as they came. */
const MAX_DEPTH = 32;

interface Walk {
  root: Schema;
  depth: number;
}

/**
 * Turns a model's arguments into what it meant, as directed by the tool's JSON Schema.
 * It never throws and never guesses: a value with no reading, or with two, is left for the validator.
 */
export function loosenArguments(schema: Schema, raw: unknown): unknown {
  const forms = formsOf(schema, schema);
  const noArguments = isBlank(raw) && forms.some((form) => form.type === "object");
  return loosen(forms, noArguments ? {} : raw, { root: schema, depth: 0 });
}

function loosen(forms: Schema[], raw: unknown, { root, depth }: Walk): unknown {
  if (depth > MAX_DEPTH) return raw;
  const value = typeof raw === "string" ? raw.trim() : raw;
  const exactForms = forms.filter((form) => hasForm(form, value));
  const inside = { root, depth: depth + 1 };

  for (const form of exactForms.length > 0 ? exactForms : forms) {
    const converted = convert(form, value);
    if (converted === undefined) continue;
    if (form.type === "array" && Array.isArray(converted)) return loosenList(form, converted, inside);
    if (form.type === "object" && isObject(converted)) {
      return loosenObject(closestObjectForm(forms, converted) ?? form, converted, inside);
    }
    return converted;
  }
  return value;
}

function loosenObject(form: Schema, object: Record<string, unknown>, walk: Walk): Record<string, unknown> {
  const loosened: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(withDeclaredKeys(form, object))) {
    const schema = key === "__proto__" ? undefined : fieldSchema(form, key);
    if (!schema) continue;
    const forms = formsOf(schema, walk.root);
    const required = form.required?.includes(key) ?? false;
    if (!meansAbsent(forms, value, required)) loosened[key] = loosen(forms, value, walk);
    else if (required && allowsNull(forms)) loosened[key] = null;
  }
  return loosened;
}

/** Gives `Phone` or `phone_` to the declared key `phone`, when that has no value of its own. */
function withDeclaredKeys(form: Schema, object: Record<string, unknown>): Record<string, unknown> {
  const strays = Object.keys(object).filter((key) => !fieldSchema(form, key) && !isEmpty(object[key]));
  if (strays.length === 0) return object;
  const declared = Map.groupBy(Object.keys(form.properties ?? {}), plainKey);
  const adopted = [...Map.groupBy(strays, plainKey)].flatMap(([spelling, keys]) => {
    const [key, rival] = declared.get(spelling) ?? [];
    if (key === undefined || rival !== undefined || !isEmpty(object[key])) return [];
    // Two values for one key both go on, for the validator to refuse.
    const values = [...new Set(keys.map((stray) => object[stray]))];
    return [[key, values.length === 1 ? values[0] : values]];
  });
  return { ...object, ...Object.fromEntries(adopted) };
}

/** The same for all spellings of a key that are read as one. */
export function plainKey(key: string): string {
  return key.toLowerCase().replaceAll(/[\s_-]/g, "");
}

function loosenList(form: Schema, items: unknown[], walk: Walk): unknown[] {
  const tuple = form.prefixItems ?? [];
  const itemForms = formsOf(itemSchemaOf(form), walk.root);

  return items.flatMap((item, index) => {
    const inTuple = index < tuple.length;
    const forms = inTuple ? formsOf(asSchema(tuple[index]), walk.root) : itemForms;
    if (!meansAbsent(forms, item, inTuple)) return [loosen(forms, item, walk)];
    // Where position carries meaning, dropping a blank would shift the items after it.
    if (forms.some(isFreeText)) return [""];
    if (allowsNull(forms)) return [null];
    return inTuple || forms.some((itemForm) => itemForm.type === undefined) ? [item] : [];
  });
}

/** Words such as "N/A" mean nothing, except as a listed choice, in free text or in required text. */
function meansAbsent(forms: Schema[], value: unknown, required: boolean): boolean {
  if (isEmpty(value)) return true;
  if (!isBlank(value)) return false;
  const word = String(value).trim();
  return !forms.some((form) => {
    if (choicesOf(form)) return convert(form, word) !== undefined;
    return isFreeText(form) || (required && (form.type === "string" || form.type === undefined));
  });
}

function allowsNull(forms: Schema[]): boolean {
  return forms.some((form) => form.type === "null");
}

function fieldSchema(form: Schema, key: string): Schema | undefined {
  const { properties, additionalProperties } = form;
  if (properties && Object.hasOwn(properties, key)) return asSchema(properties[key]);
  // These can declare the key in ways that only the validator follows.
  if (form.patternProperties || form.allOf) return {};
  // zod leaves `additionalProperties` out of an object that strips unknown keys.
  const allowsOthers = additionalProperties ?? properties === undefined;
  return allowsOthers ? asSchema(additionalProperties) : undefined;
}

/** Of a union's objects, the one whose tag and required keys fit and that keeps the most fields. */
function closestObjectForm(forms: Schema[], object: Record<string, unknown>): Schema | undefined {
  const objectForms = forms.filter((form) => form.type === "object");
  if (objectForms.length === 1) return objectForms[0];

  const keys = Object.keys(object);
  const keptFields = (form: Schema) => keys.filter((key) => fieldSchema(form, key)).length;
  const fits = (form: Schema) =>
    (form.required ?? []).every((key) => {
      const field = fieldSchema(form, key) ?? {};
      if (!Object.hasOwn(object, key)) return false;
      const value = object[key];
      return (
        !choicesOf(field) || convert(field, typeof value === "string" ? value.trim() : value) !== undefined
      );
    });
  const fitting = objectForms.filter(fits);
  return (fitting.length > 0 ? fitting : objectForms).toSorted((a, b) => keptFields(b) - keptFields(a))[0];
}
