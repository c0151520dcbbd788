/**
 * The publishing step of "edit, update, publish". The function that this gives only notes its subject. Each is
 * published once, after every listener has handled the workspace's event and before the next message is read.
 */
export function afterUpdate<Subject = void>(publish: (subject: Subject) => void): (subject: Subject) => void {
  const noted = new Set<Subject>();
  return (subject) => {
    if (noted.has(subject)) return;
    noted.add(subject);
    queueMicrotask(() => {
      noted.delete(subject);
      publish(subject);
    });
  };
}
