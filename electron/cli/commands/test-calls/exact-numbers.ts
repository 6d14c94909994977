const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;

/** The first number in a JSON text that parsing would turn into another. `6.02e23` does not claim to be exact. */
export function inexactNumber(json: string): string | undefined {
  return json.match(STRING_OR_NUMBER)?.find((token) => {
    const number = Number(token);
    return /^-?\d+(?:\.0+)?$/.test(token) ? !Number.isSafeInteger(number) : Math.abs(number) === Infinity;
  });
}
