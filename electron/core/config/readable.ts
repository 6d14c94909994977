/** Windows PowerShell and Notepad's “Unicode” write UTF-16, which starts with its mark or with an ASCII letter. */
export function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff ? bytes[1] === 0xfe : bytes[0] && bytes[1] === 0) return 'utf-16le';
  return (bytes[0] === 0xfe ? bytes[1] === 0xff : bytes[0] === 0 && bytes[1]) ? 'utf-16be' : undefined;
}

function withLineEnds(text: string): string {
  return text.replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\r\n' : '\n'.repeat(end.length)));
}

/** A file as an editor shows it, even one that Codex rejects. Secrets can only be found, and masked, in this form. */
export function readableText(bytes: Buffer | null): string {
  const encoding = bytes && utf16Of(bytes);
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : (bytes?.toString() ?? '');
  return withLineEnds(text.replaceAll('\0', ''));
}
