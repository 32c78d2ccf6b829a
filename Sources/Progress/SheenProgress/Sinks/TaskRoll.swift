import SheenTasks

/// What a reader of single tasks has been told, so that it hears only of changes, and of a parent before its children.
struct TaskRoll<Message: Equatable> {
  /// It leaves out whatever changes with time alone.
  let message: (ProgressSnapshot) -> Message
  private var told: [Int: Message] = [:]

  init(message: @escaping (ProgressSnapshot) -> Message) { self.message = message }

  func knows(_ task: ProgressSnapshot) -> Bool { told[task.id] != nil }

  mutating func forgetAll() { told = [:] }

  /// Returns those of the tasks that have changed, which are then taken to have been told.
  mutating func takeNews(among tasks: [ProgressSnapshot]) -> [ProgressSnapshot] {
    var news: [ProgressSnapshot] = []
    for task in tasks {
      let next = message(task)
      if told[task.id] != next { news.append(task) }
      told[task.id] = task.hasEnded ? nil : next
    }
    return news
  }

  /// The same for a milestone's task, after those of its ancestors that are not known yet.
  mutating func takeNews(in milestone: Milestone) -> [ProgressSnapshot] {
    takeNews(among: milestone.ancestors.filter { !knows($0) } + [milestone.task])
  }
}
