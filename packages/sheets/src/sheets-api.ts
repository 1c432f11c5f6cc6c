import { type CallContext, ProviderError } from "@callwright/core";
import {
  accessGoogle,
  type GoogleAccess,
  GoogleQuota,
  GoogleRefusal,
  type GoogleRequest,
  type GoogleSource,
  type WriteResult,
} from "@callwright/google";
import { sheets, type sheets_v4 } from "@googleapis/sheets";
import { z } from "zod";
import { inTab } from "./a1.ts";
import { describePlace, type Place } from "./place.ts";
import type { Cell } from "./row.ts";

const googleSheets = { name: "Google Sheets", scopes: ["https://www.googleapis.com/auth/spreadsheets"] };

const valueRange = z.object({ range: z.string(), values: z.array(z.array(z.coerce.string())).default([]) });
const valueRanges = z.object({ valueRanges: z.array(valueRange) });
const updated = z.object({ updatedRange: z.string(), updatedRows: z.number() });
const appendReply = z.object({ updates: updated });
const grid = z.object({
  sheetId: z.number().default(0),
  gridProperties: z.object({ columnCount: z.number() }),
});
const gridReply = z.object({ sheets: z.tuple([z.object({ properties: grid })]) });

type Request<Data> = Omit<GoogleRequest<Data>, "target">;
type ReadOptions = Pick<
  sheets_v4.Params$Resource$Spreadsheets$Values$Get,
  "majorDimension" | "valueRenderOption"
>;

/** The Sheets requests that we make. A read takes its own turn and throws `ProviderError`; a write does neither. */
export class SheetsApi {
  readonly #google: GoogleAccess;
  readonly #spreadsheets: sheets_v4.Resource$Spreadsheets;
  readonly #isConnected: boolean;
  readonly #reads: GoogleQuota;
  readonly #writes: GoogleQuota;

  constructor(source: GoogleSource, requestsPerMinute: number) {
    this.#google = accessGoogle(googleSheets, source);
    // A caller's client may come from another copy of the SDK, whose types differ in name only.
    const client = (source.client as sheets_v4.Sheets | undefined) ?? sheets("v4");
    this.#spreadsheets = client.spreadsheets;
    this.#isConnected = (source.connection ?? source.client) !== undefined;
    const quotaFor = (kind: string): GoogleQuota =>
      new GoogleQuota(this.#google, {
        key: `sheets:${kind}`,
        name: `Google Sheets ${kind}`,
        perMinute: requestsPerMinute,
      });
    this.#reads = quotaFor("reads");
    this.#writes = quotaFor("writes");
  }

  signIn(context: CallContext): Promise<void> {
    return this.#google.signIn(context);
  }

  /** Throws `not_connected` when there is no credential. It makes no request. */
  async requireCredential(context: CallContext): Promise<void> {
    if (!this.#isConnected) await this.#google.signIn(context);
  }

  /**
   * Each write needs a turn. It is taken in a separate step, so that a timeout while waiting is a definite
   * error.
   */
  awaitTurnToWrite(context: CallContext): Promise<void> {
    return this.#writes.awaitTurn(context);
  }

  async getValues(
    place: Place,
    range: string,
    context: CallContext,
    how: ReadOptions = {},
  ): Promise<string[][]> {
    const params = { spreadsheetId: place.spreadsheetId, range, ...how };
    const { values } = await this.#read(place, context, {
      reply: valueRange,
      call: (options) => this.#spreadsheets.values.get(params, options),
    });
    return values;
  }

  /** Several ranges for the quota of one. */
  async getRanges(place: Place, ranges: string[], context: CallContext): Promise<string[][][]> {
    const reply = await this.#read(place, context, {
      reply: valueRanges,
      matches: (given) => given.valueRanges.length === ranges.length,
      call: (options) =>
        this.#spreadsheets.values.batchGet({ spreadsheetId: place.spreadsheetId, ranges }, options),
    });
    return reply.valueRanges.map(({ values }) => values);
  }

  async getGrid(place: Place, context: CallContext): Promise<{ sheetId: number; columnCount: number }> {
    const params = {
      spreadsheetId: place.spreadsheetId,
      ranges: [inTab(place.tab)],
      fields: "sheets.properties(sheetId,gridProperties.columnCount)",
    };
    const reply = await this.#read(place, context, {
      reply: gridReply,
      call: (options) => this.#spreadsheets.get(params, options),
    });
    const { sheetId, gridProperties } = reply.sheets[0].properties;
    return { sheetId, ...gridProperties };
  }

  addColumns(
    place: Place,
    sheetId: number,
    length: number,
    context: CallContext,
  ): Promise<WriteResult<unknown>> {
    const requestBody = { requests: [{ appendDimension: { sheetId, dimension: "COLUMNS", length } }] };
    return this.#write(place, context, {
      reply: z.object({ spreadsheetId: z.string() }),
      call: (options) =>
        this.#spreadsheets.batchUpdate({ spreadsheetId: place.spreadsheetId, requestBody }, options),
    });
  }

  /** A `null` leaves its cell as it is. */
  setValues(
    place: Place,
    range: string,
    values: (Cell | null)[][],
    context: CallContext,
  ): Promise<WriteResult<unknown>> {
    return this.#write(place, context, {
      reply: updated,
      call: (options) => this.#spreadsheets.values.update(rawValues(place, range, values), options),
    });
  }

  append(
    place: Place,
    range: string,
    values: Cell[][],
    context: CallContext,
  ): Promise<WriteResult<z.output<typeof appendReply>>> {
    // The default, OVERWRITE, loses rows when two appends meet.
    const params = { ...rawValues(place, range, values), insertDataOption: "INSERT_ROWS" };
    return this.#write(place, context, {
      reply: appendReply,
      matches: ({ updates }) => updates.updatedRows === values.length,
      call: (options) => this.#spreadsheets.values.append(params, options),
    });
  }

  async #read<Data>(place: Place, context: CallContext, request: Request<Data>): Promise<Data> {
    await this.#reads.awaitTurn(context);
    try {
      return await this.#google.read({ ...request, target: `spreadsheet ${place.spreadsheetId}` }, context);
    } catch (error) {
      if (!(error instanceof GoogleRefusal)) throw error;
      await this.#reads.pauseIfLimited(error, context);
      throw error.status === 400 ? new NoSuchRange(place) : error;
    }
  }

  async #write<Data>(place: Place, context: CallContext, request: Request<Data>): Promise<WriteResult<Data>> {
    const result = await this.#google.write(
      { ...request, target: `spreadsheet ${place.spreadsheetId}` },
      context,
    );
    if (result.kind === "failed" && result.outcome.kind === "not_done")
      await this.#writes.pauseIfLimited(result.outcome, context);
    return result;
  }
}

export class NoSuchRange extends ProviderError {
  constructor(place: Place) {
    super("refused", {
      cause: `Google Sheets could not read ${describePlace(place)}.`,
      fix: "Set `range` to the tab's name as it stands at the foot of the spreadsheet. If the file is an Excel one, save it as Google Sheets.",
    });
  }
}

/** RAW, because a caller who gives "=1+1" or "007" must get neither a formula nor a 7. */
function rawValues(
  { spreadsheetId }: Place,
  range: string,
  values: (Cell | null)[][],
): sheets_v4.Params$Resource$Spreadsheets$Values$Update {
  return { spreadsheetId, range, valueInputOption: "RAW", requestBody: { values } };
}
