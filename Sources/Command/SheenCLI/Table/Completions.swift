import SheenKit
import SheenPlugins
import SheenSystem

extension Flag {
  fileprivate static let unquoted: Flag = .init("unquoted", "The shell quotes what it inserts")
}

extension String {
  /// With a backslash before all that a shell could act on. Unlike quotes, that holds inside a quote that is open too.
  fileprivate var quotedForShell: String {
    var quoted = ""
    for scalar in unicodeScalars {
      let isPlain =
        !scalar.isASCII || scalar.properties.isAlphabetic || "0123456789-_=+.,:/@%".unicodeScalars.contains(scalar)
      quoted += isPlain ? String(scalar) : "\\\(scalar)"
    }
    return quoted
  }
}

extension Command {
  static let completions: Command = .init(
    name: "completions", operands: "SHELL", operandCount: 1...1, completion: .oneOf(["bash", "fish", "zsh"]),
    summary: "Print the completion script for bash, zsh or fish",
    details: [
      "An installed sheen has these in place already. They know style names, plugins' too, and each style's options."
    ],
    examples: ["sheen completions bash > sheen.bash"],
    run: { arguments in
      guard let script = completionScripts[arguments.operands[0].text] else {
        throw UnknownNameError("shell", arguments.operands[0].text, among: completionScripts.keys.sorted())
      }
      try say(script)
    })

  /// Takes the words after `sheen`, up to the one being typed, and prints what that could become. Prints `:files`
  /// where the shell should offer file names.
  ///
  /// Plugins name some of the candidates, and bash puts them on the command line as they are. So they are quoted, unless
  /// the shell says that it will see to that.
  static let complete: Command = .init(
    name: "_complete", operands: "WORD...", operandCount: 1 ... .max, ownFlags: [.unquoted], stopsAtOperand: true,
    run: { arguments in
      let words = arguments.operands.map(\.text)
      let typed = words[words.count - 1]
      guard let candidates = root.candidates(after: words.dropLast(), typed: typed) else { return try say(":files") }
      for candidate in candidates.map(\.harmless) where candidate.hasPrefix(typed) {
        try say(arguments.has(.unquoted) ? candidate : candidate.quotedForShell)
      }
    })

  /// Nil stands for files.
  private func candidates(after words: ArraySlice<String>, typed: String) -> [String]? {
    guard subcommands.isEmpty else {
      guard let name = words.first else {
        return typed.hasPrefix("-") ? ["--help", "--version"] : visibleSubcommands.map(\.name)
      }
      return subcommands.first { $0.name == name }.map { $0.candidates(after: words.dropFirst(), typed: typed) } ?? []
    }
    func flag(expectingValueAfter word: String?) -> Flag? {
      flags.first { $0.value != nil && ("--" + $0.name == word || $0.letter.map { "-\($0)" } == word ?? "") }
    }
    var known = self
    known.operandCount = 0 ... .max
    if words.contains("--") { return nil }
    let pending = flag(expectingValueAfter: words.last)
    let earlier = try? Arguments(
      words.dropLast(pending == nil ? 0 : 1).map(SystemString.init)[...], for: known, path: name)
    if let pending { return pending.completion.candidates(earlier, typed: typed) }
    guard typed.hasPrefix("-") else { return completion.candidates(earlier, typed: typed) }
    let name = String(typed.prefix { $0 != "=" })
    guard name != typed, let attached = flag(expectingValueAfter: name) else {
      return (flags + [.help]).map { "--" + $0.name }
    }
    return attached.completion.candidates(earlier, typed: String(typed.dropFirst(name.count + 1)))?.map {
      "\(name)=\($0)"
    }
  }
}

extension Command.Completion {
  fileprivate func candidates(_ arguments: Arguments?, typed: String) -> [String]? {
    switch self {
    case .nothing: return []
    case .file: return nil
    case .oneOf(let names): return names
    case .style: return arguments?.catalog.entries.map(\.definition.name) ?? []
    case .installedPlugin:
      return StyleCatalog.userFolder(processEnvironment).map(StyleCatalog.libraries)?.map(Plugin.name) ?? []
    case .styleOption:
      guard let arguments,
        let style = try? arguments.catalog.definition(
          named: arguments[.style] ?? arguments.operands.first?.text ?? arguments.liveStyleName)
      else { return [] }
      guard let option = style.options.first(where: { typed.hasPrefix($0.name + "=") }) else {
        return style.options.map { $0.name + "=" }
      }
      guard !option.takesFile else { return nil }
      return (option.kind == .flag ? ["true", "false"] : option.choices).map { "\(option.name)=\($0)" }
    }
  }
}

private let completionScripts: [String: String] = [
  "bash": #"""
  _sheen() {
    local line=${COMP_LINE:0:COMP_POINT} words typed
    # The dot keeps a last word that is empty. Without -r, read takes the backslashes out.
    read -a words <<< "$line."
    typed=${words[-1]%.}
    words[-1]=$typed
    mapfile -t COMPREPLY < <(sheen _complete -- "${words[@]:1}" 2>/dev/null)
    if [[ ${COMPREPLY[0]-} == :files ]]; then
      compopt -o default 2>/dev/null
      COMPREPLY=()
    fi
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    # bash takes what follows an equals sign for a word of its own.
    [[ $typed == *=* && $COMP_WORDBREAKS == *=* ]] && COMPREPLY=("${COMPREPLY[@]#"${typed%=*}="}")
    return 0
  }
  complete -F _sheen sheen
  """#,
  "zsh": #"""
  #compdef sheen
  _sheen() {
    local -a found
    found=(${(f)"$(sheen _complete --unquoted -- "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
    if [[ $found[1] == :files ]]; then
      compset -P '*='
      _files
    else
      compadd -S '' -- ${(M)found:#*=}
      compadd -- ${found:#*=}
    fi
  }
  if [[ $funcstack[1] == _sheen ]]; then _sheen "$@"; else compdef _sheen sheen; fi
  """#,
  "fish": #"""
  function __sheen_complete
      set -l words (commandline -opc)
      set -l typed (commandline -ct)
      set -l plain (string unescape -- "$typed")
      set -l found (sheen _complete --unquoted -- $words[2..] "$plain" 2>/dev/null)
      if test "$found[1]" = :files
          __fish_complete_path "$typed"
      else
          string join \n -- $found
      end
  end
  complete -c sheen -f -a '(__sheen_complete)'
  """#,
]
