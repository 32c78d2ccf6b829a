import SheenTasks

/// What a reader of single tasks has been told, so that it hears only of changes, and of a parent before its children.
struct TaskRoll<Message: Equatable> {
  /// It leaves out whatever changes with time alone.
  let message: (ProgressSnapshot) -> Message
  private var told: [Int: Message] = [:]

  init(message: @escaping (ProgressSnapshot) -> Message) { self.message = message }

  func knows(_ task: ProgressSnapshot) -> Bool { told[task.id] != nil }

  /// Whether the task has changed. It is then taken to have been told.
  mutating func admit(_ task: ProgressSnapshot) -> Bool {
    let next = message(task)
    return told.updateValue(next, forKey: task.id) != next
  }

  /// The tasks to tell of for a milestone: the ancestors that are not known yet, and then its own.
  mutating func admit(_ milestone: Milestone) -> [ProgressSnapshot] {
    let strangers = milestone.ancestors.filter { !knows($0) }
    defer { if milestone.task.hasEnded { forget(milestone.task) } }
    return (strangers + [milestone.task]).filter { admit($0) }
  }

  mutating func forget(_ task: ProgressSnapshot) { told[task.id] = nil }
}
