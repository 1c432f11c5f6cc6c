import type { Json } from "../json.ts";
import type { OperationRequest } from "../ledger/operation.ts";
import type { Recognition, Tool, WriteTool } from "../tools/tool.ts";

export function typeOf(tool: WriteTool): string {
  return tool.type ?? tool.name;
}

/** Why these tools cannot be served together, if nothing would tell their records apart. */
export function typeClash(tool: Tool, other: Tool): string | undefined {
  if (tool.kind !== "write" || other.kind !== "write" || tool.name === other.name) return undefined;
  if (typeOf(tool) !== typeOf(other) || (tool.recognise && other.recognise)) return undefined;
  return `${tool.name} and ${other.name} have the type ${typeOf(tool)}. Give each its own.`;
}

/**
 * The tools that may continue a stored operation. Its tool's name only breaks a tie, because the tool may
 * have been renamed since, and its name given to another.
 */
export function toolsFor(tools: readonly WriteTool[], record: OperationRequest): WriteTool[] {
  const isNamed = ({ name }: WriteTool): boolean => name === record.tool;
  const ofItsType = tools.filter((tool) => isOfType(tool, record));
  // A shortcut for the usual case, which the rest would answer alike.
  if (ofItsType.every(isNamed)) return ofItsType;
  const onItsTarget = ofItsType.filter((tool) => recognition(tool, record) === "same_target");
  const fitting =
    onItsTarget.length > 0 ? onItsTarget : ofItsType.filter((tool) => isNamed(tool) || !tool.recognise);
  return fitting.some(isNamed) ? fitting.filter(isNamed) : fitting;
}

function isOfType(tool: WriteTool, record: OperationRequest): boolean {
  if (record.toolType !== undefined) return record.toolType === typeOf(tool);
  // The first release stored no type, so its records are known by what they hold.
  if (tool.recognise && record.intent !== null) return recognition(tool, record) !== undefined;
  return [tool.name, tool.type].includes(record.tool) && takesAnyOf(tool, record.arguments);
}

function recognition(tool: WriteTool, record: OperationRequest): Recognition | undefined {
  try {
    return tool.recognise?.(record);
  } catch {
    // `recognise` is given other tools' intents too, so an exception means that the record is not this
    // tool's.
    return undefined;
  }
}

/** True also where either side names no arguments, since that rules nothing out. */
function takesAnyOf({ parameters }: WriteTool, given: Json): boolean {
  const taken = Object.keys(parameters.properties ?? {});
  const names = typeof given === "object" && given !== null ? Object.keys(given) : [];
  return taken.length === 0 || names.length === 0 || names.some((name) => taken.includes(name));
}
