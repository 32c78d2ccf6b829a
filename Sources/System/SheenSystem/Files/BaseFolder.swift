/// One of the user's XDG base folders: the one that `variable` names, or else `usual` under the home folder.
///
/// A relative path counts as unset, as the specification asks. Nil when there is no home either.
package func baseFolder(_ variable: String, usual: String, environment: (String) -> String?) -> String? {
  func absolute(_ name: String) -> String? { environment(name).flatMap { $0.hasPrefix("/") ? $0 : nil } }
  return absolute(variable) ?? absolute("HOME").map { $0 + "/" + usual }
}
