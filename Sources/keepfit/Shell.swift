/// A shell that can complete the commands, their flags and the flags' choices.
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  init(arguments: [String]) throws(Failure) {
    guard arguments.count == 1, let shell = Shell(rawValue: arguments[0]) else {
      throw Failure("name one shell: keepfit completions bash, zsh or fish")
    }
    self = shell
  }

  var completions: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  /// Where it offers nothing, bash offers paths.
  private static var bashScript: String {
    let cases = Command.all.flatMap { command in
      var offers = command.everyFlag.compactMap { flag -> (String, [String])? in
        switch flag.value {
        case .nothing: nil
        case .text: ("\(flag.name):*", [])
        case .oneOf(let choices): ("\(flag.name):*", choices)
        }
      }
      offers.append(("*:-*", command.everyFlag.map(\.name) + ["--help"]))
      offers.append(("\(command.name):*", command.actions))
      return offers.filter { !$1.isEmpty }.map { "    \(command.name):\($0)) words=\(line($1)) ;;" }
    }
    return """
      _keepfit() {
        local words=
        case ${COMP_WORDS[1]}:$3:$2 in
      \(cases.joined(separator: "\n"))
        esac
        ((COMP_CWORD > 1)) || words=\(line(Command.all.map(\.name) + ["--help", "--version"]))
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
      }
      complete -o default -F _keepfit keepfit
      """
  }

  private static var zshScript: String {
    let cases = Command.all.map { command in
      var specifications = command.everyFlag.map { flag in
        let described = "[\(flag.meaning.replacing(/[\[\]\\]/) { "\\\($0.output)" })]"
        return switch flag.value {
        case .nothing: "\(flag.name)\(described)"
        case .text(let word): "\(flag.name)=\(described):\(word):_files"
        case .oneOf(let choices):
          "\(flag.name)=\(described):choice:(\(choices.joined(separator: " ")))"
        }
      }
      if !command.actions.isEmpty {
        specifications.append(":action:(\(command.actions.joined(separator: " ")))")
      }
      if command.takesPath { specifications.append(":path:_files") }
      let words = (["--help"] + specifications).map(quoted).joined(separator: " \\\n    ")
      return "  \(command.name)) _arguments \(words) ;;"
    }
    return """
      #compdef keepfit
      if ((CURRENT == 2)); then
        local -a offers=(\(Command.all.map { quoted("\($0.name):\($0.summary)") }.joined(separator: " ")))
        _describe command offers
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac
      """
  }

  private static var fishScript: String {
    let rules = Command.all.flatMap { command in
      let within = "-n '__keepfit_runs \(command.name)'"
      var rules = ["-n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))"]
      if !command.actions.isEmpty {
        rules.append("\(within) -n '__fish_is_nth_token 2' -a \(line(command.actions))")
      }
      if command.takesPath {
        rules.append("\(within) -n '__fish_is_nth_token \(command.actions.isEmpty ? 2 : 3)' -F")
      }
      for flag in command.everyFlag {
        let value =
          switch flag.value {
          case .nothing: ""
          case .text: " -r -F"
          case .oneOf(let choices): " -x -a \(line(choices))"
          }
        rules.append("\(within) -l \(flag.name.dropFirst(2))\(value) -d \(quoted(flag.meaning))")
      }
      return rules
    }
    let general = ["-f -l help", "-n __fish_use_subcommand -l version"]
    return """
      function __keepfit_runs
        set -l words (commandline -opc)
        test "$words[2]" = $argv[1]
      end
      complete -c keepfit -f
      \((general + rules).map { "complete -c keepfit \($0)" }.joined(separator: "\n"))
      """
  }

  private static func line(_ words: [String]) -> String { quoted(words.joined(separator: " ")) }

  /// One word, in a spelling that all three shells read alike.
  private static func quoted(_ text: String) -> String {
    "'\(text.replacing("'", with: #"'\''"#))'"
  }
}

extension Command {
  fileprivate var everyFlag: [Flag] { flags + (takesSettings ? Setting.all.map(Flag.init) : []) }

  fileprivate var takesPath: Bool { operand?.contains("FILE") == true }
}
