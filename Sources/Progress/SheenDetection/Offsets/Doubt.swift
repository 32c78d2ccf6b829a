/// Why a program's reading gives no percent.
enum Doubt: String {
  case worksAfterReading = "does its work after it has read its input"
  case readsOutOfOrder = "was not seen to read a file from start to end"
  case readsAhead = "reads far ahead of the work"
  case hasManySmallFiles = "has so many small files beside its large ones that bytes do not tell its time"
  case hasPackedAmongPlain = "was given both compressed files and plain ones, and does not treat them alike"
  case hasHoles = "reads the holes of sparse files, which take less time than the rest"
  case hasOutputsAlready = "will pass over files whose output is there already"
  case readsPart = "was told to read only a part of its input, to read more, or to treat some files otherwise"
}
