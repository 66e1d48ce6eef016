import { render } from 'preact';

/** Thrown when the organiser answers no. It ends the action, and is no fault. */
export class Declined extends Error {}

/** Resolves if the organiser goes ahead. The dialog is modal, so that nothing else is done in the meantime. */
export function askFirst(sentences: readonly string[]): Promise<void> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = 'card clash';
  dialog.setAttribute('aria-label', 'Go ahead?');
  render(
    <form method="dialog" class="stack">
      <h2>Go ahead?</h2>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <div class="buttons">
        <button type="submit">No, keep it</button>
        <button type="submit" value="yes">
          Yes, take it away
        </button>
      </div>
    </form>,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve, reject) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      if (dialog.returnValue === 'yes') resolve();
      else reject(new Declined());
    });
  });
}
