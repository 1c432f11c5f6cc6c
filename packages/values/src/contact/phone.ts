import {
  type CountryCode,
  findPhoneNumbersInText,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from "libphonenumber-js/max";
import { accept, MAX_TEXT_CHARACTERS, type Parsed, refuse, refuseLongText } from "../parsed.ts";
import { numberWordsToDigits, tidy } from "../words.ts";

export interface PhoneOptions {
  /** The two-letter country of numbers that have no country code. Default: such numbers are refused. */
  country?: string | undefined;
}

/** What carriers show for a withheld number: ANONYMOUS, RESTRICTED, UNAVAILABLE, UNKNOWN and BLOCKED on a keypad. */
const withheldPlaceholder = /^1?(?:266696687|7378742833|86282452253|8656696|2562533)$/;
const telephoneUri = /^(?:tel:([^;]+)|sips?:(\+[^@;]+))/i;

/** Reads a phone number, typed or spelled out, as E.164. Only a number valid in its country passes. */
export function parsePhone(text: string, { country }: PhoneOptions = {}): Parsed<string> {
  if (text.length > MAX_TEXT_CHARACTERS) return refuseLongText("phone number");
  const quoted = `"${text.trim()}"`;
  const defaultCountry = toCountryCode(country);
  const dialled = spokenToDialled(text);
  const phone = parsePhoneNumberFromString(inCurrentForm(dialled), {
    ...(defaultCountry && { defaultCountry }),
    extract: false,
  });

  if (phone?.ext) {
    return refuse(
      "unreadable",
      `${quoted} has an extension. Give the number alone, and note the extension apart.`,
    );
  }
  if (phone?.isValid()) return accept(phone.number);

  const needed = defaultCountry || dialled.startsWith("+") ? "area code" : "country code";
  return refuse(
    phone ? "nonexistent" : "unreadable",
    `${quoted} is not a valid phone number. Ask the caller to repeat it, with the ${needed}.`,
  );
}

/** The caller's number in E.164, or `undefined` when it is withheld, invalid or absent and so names nobody. */
export function callerNumber(raw: unknown, options: PhoneOptions = {}): string | undefined {
  if (typeof raw !== "string" || raw.length > MAX_TEXT_CHARACTERS) return undefined;
  const [, telephone, sipUser] = telephoneUri.exec(raw.trim()) ?? [];
  const number = telephone ?? sipUser ?? raw;
  if (withheldPlaceholder.test(number.replaceAll(/\D/g, ""))) return undefined;
  const phone = parsePhone(number, options);
  return phone.ok ? phone.value : undefined;
}

/** A test of whether a text has this E.164 number in it, in any usual spelling. Make it once for many texts. */
export function phoneFinder(number: string, { country }: PhoneOptions = {}): (text: string) => boolean {
  const wanted = inCurrentForm(number);
  const defaultCountry = toCountryCode(country) ?? parsePhoneNumberFromString(wanted)?.country;
  // The library is slow, so it sees only texts that have the number's last digits.
  const lastDigits = new RegExp([...wanted.replaceAll(/\D/g, "").slice(-6)].join("\\D{0,3}"));
  return (text) => {
    if (!lastDigits.test(text)) return false;
    // The library passes over a number that runs on into other digits.
    const setApart = text.replaceAll(new RegExp(`${lastDigits.source}(?!\\d)`, "g"), "$&\n");
    return phonesIn(setApart, { country: defaultCountry }).includes(wanted);
  };
}

/** The different valid numbers that are written in a text, in E.164. */
export function phonesIn(text: string, { country }: PhoneOptions = {}): string[] {
  // The library passes over a number that touches a word or a time.
  const setApart = text.replaceAll(/(?<=\p{L})(?=[+(\d])|(?<=\d:\d\d) | (?=\d\d?:\d\d)/gu, "\n");
  const found = findPhoneNumbersInText(inCurrentForm(setApart), { defaultCountry: toCountryCode(country) });
  return [...new Set(found.map(({ number }) => number.number))];
}

/** Mexico's mobiles had a 1 after the country code until 2019, and some carriers still send it. */
function inCurrentForm(text: string): string {
  return text.replaceAll(/(?<=(?:\+|\b00|\b011) ?52)[ .()-]{0,2}1(?=(?:[ .()-]{0,2}\d){10}(?!\d))/g, "");
}

const dates = /\b(\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4})\b/;
const eightDigitsOrMore = /\(?\d(?:[ ().-]{0,2}\d){7,}/g;

/** `text` with an ellipsis in place of each number that is written in it. */
export function withoutPhones(text: string, { country }: PhoneOptions = {}): string {
  const defaultCountry = toCountryCode(country);
  const withoutValid = findPhoneNumbersInText(text, { defaultCountry }).reduceRight(
    (rest, { startsAt, endsAt }) => `${rest.slice(0, startsAt)}…${rest.slice(endsAt)}`,
    text,
  );
  if (defaultCountry) return withoutValid;
  // With no country to check it against, whatever is long enough and is no date may be a national number.
  return withoutValid
    .split(dates)
    .map((part) => (dates.test(part) ? part : part.replace(eightDigitsOrMore, "…")))
    .join("");
}

/** Whether `country` is one whose national numbers can be read. For checking a configuration. */
export function isPhoneCountry(country: string): boolean {
  return toCountryCode(country) !== undefined;
}

function toCountryCode(country: string | undefined): CountryCode | undefined {
  const code = country?.trim().toUpperCase();
  return code && isSupportedCountry(code) ? code : undefined;
}

function spokenToDialled(text: string): string {
  // A shortcut: every request has two such numbers, and the steps below would leave them alone.
  if (/^\+?\d+$/.test(text)) return text;
  return (
    numberWordsToDigits(tidy(text))
      .replace(/^tel:/, "")
      .replace(/^plus ?/, "+")
      .replace(/^\(\+/, "+(")
      .replaceAll(/\b(?:oh|o)\b/g, "0")
      .replaceAll(/\bdouble (\d)/g, "$1$1")
      .replaceAll(/\btriple (\d)/g, "$1$1$1")
      .replaceAll(" hundred", "00")
      .replaceAll(" thousand", "000")
      // A comma is a pause in dictation, but would be read as the start of an extension.
      .replaceAll(/,|\b(?:dash|area code)\b/g, " ")
      .trim()
  );
}
