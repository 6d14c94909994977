// A process of its own answers each question: the keychain can block on a prompt, and decrypting takes 1 GiB.
import { AsyncEntry } from '@napi-rs/keyring';

export type Question = { readonly service: string; readonly account: string } & (
  | { readonly action: 'read' | 'delete' | 'probe' }
  | { readonly action: 'write'; readonly text: string }
  /** The item is the passphrase of this age file. */
  | { readonly action: 'decrypt'; readonly file: Uint8Array }
);

export type Answer = { readonly text: string | null } | { readonly failure: string };

async function decrypt(file: Uint8Array, passphrase: string): Promise<string> {
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addPassphrase(passphrase);
  return decrypter.decrypt(file, 'text');
}

async function answer(question: Question): Promise<string | null> {
  // Left to choose, the library may take the kernel's keyring, which Codex does not read.
  const entry = new AsyncEntry(question.service, question.account, { linux: { store: 'secret-service' } });
  switch (question.action) {
    case 'read':
      return entry.getPassword();
    case 'decrypt':
      return decrypt(question.file, (await entry.getPassword()) ?? '');
    case 'write':
      await entry.setPassword(question.text);
      return null;
    case 'probe':
      // Reading an item that is not there succeeds even while the keychain is locked.
      await entry.setPassword(question.account);
      await entry.deleteCredential();
      return null;
    case 'delete':
      await entry.deleteCredential();
      return null;
  }
}

process.once('message', async (question: Question) => {
  const reply: Answer = await answer(question).then(
    (text) => ({ text }),
    ({ message }: Error) => ({ failure: message }),
  );
  process.send?.(reply);
});
// An ordinary exit would wait for a thread that is held up by a prompt.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
