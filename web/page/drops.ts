// Files that are dropped on the page.

export function onDrop(dropped: (files: File[]) => void): void {
  const showing = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    showing(true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget || showing(false));
  addEventListener('drop', (event) => {
    showing(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    dropped([...event.dataTransfer.files]);
  });
}
