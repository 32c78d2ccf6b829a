extension Spinner {
  /// A ready set of frames.
  public enum Preset: String, CaseIterable, Sendable {
    case dots, orbit, snake, line, arc, quarters, corners, pulse, grow, arrows, bounce, wave
    case sand, rain, helix, juggle, ripple, scanner, shuttle, worm, train, typing, beacon, sparkle, diamond, dice
    case elbow, crank, shutter, heartbeat, pendulum, sprout, spokes, bars, grid

    /// As `Spinner.frames` takes them. One that is repeated lasts longer.
    var frames: String {
      switch self {
      case .dots: "⡇⠏⠛⠹⢸⣰⣤⣆"
      case .orbit: "⠁ ,⠈ , ⠁, ⠈, ⠐, ⠠, ⢀, ⡀,⢀ ,⡀ ,⠄ ,⠂ "
      case .snake: "⠋⠉,⠉⠙,⠈⠹, ⢹, ⣸,⢀⣰,⣀⣠,⣄⣀,⣆⡀,⣇ ,⡏ ,⠏⠁"
      case .line: "||//--\\\\"
      case .arc: "◜◜◝◝◞◞◟◟"
      case .quarters: "◐◐◓◓◑◑◒◒"
      case .corners: "▛▛▜▜▟▟▙▙"
      case .pulse: "░░▒▒▓▓██▓▓▒▒"
      case .grow: "▁▂▃▄▅▆▇█▇▆▅▄▃▂"
      case .arrows: "↑↗→↘↓↙←↖"
      case .bounce: "●···,●···,·●··,··●·,···●,···●,··●·,·●··"
      case .wave: "▁▂▄▆,▂▁▂▄,▄▂▁▂,▆▄▂▁,▇▆▄▂,▆▇▆▄,▄▆▇▆,▂▄▆▇"
      case .sand: "⠉⠒⠤⣀⣉⣒⣤⣭⣶⣿⣿⣶⣤⣀"
      case .rain: "⠁⠄⠈,⠂⡈⠐,⠌⠐⠡,⡐⠡⢂,⠠⢂⠄,⢀⠄⡀"
      case .helix: "⢎⡱⢎,⡱⢎⡱,⡪⢕⡪,⢕⡪⢕"
      case .juggle: "⠐⠁⢀,⠈⠈⠠,⡀⠑⠄,⠄⡈⠂,⠂⡀⠑,⠠⠊⡀"
      case .ripple: "  ·  ,  ·  ,  •  ,  ○  , (·) , (•) ,( ○ ),(   )"
      case .scanner: "━╸───,╺━───,─━╸──,─╺━──,──━╸─,──╺━─,───━╸,───╺━,───━╸,──╺━─,──━╸─,─╺━──,─━╸──,╺━───"
      case .shuttle: "▸▹▹▹,▸▸▹▹,▹▸▸▹,▹▹▸▸,▹▹▹▸,◃◃◃◂,◃◃◂◂,◃◂◂◃,◂◂◃◃,◂◃◃◃"
      case .worm: "▂▂▂  ,▂▂▂  , ▄▂  , ▆▃  , ▃▄▂ , ▂▂▂ ,  ▄▂ ,  ▆▃ ,  ▃▄▂,  ▂▂▂,▂  ▂▂,▂▂  ▂"
      case .train: "■····,▪■···,▪▪■··,·▪▪■·,··▪▪■,···▪▪,····▪,·····"
      case .typing: "•··,•··,••·,·•·,·••,··•,··•,···,···"
      case .beacon: "··∘∘○○◎◎◉◉●●◉◎○∘"
      case .sparkle: "··++✦✦✶✶✹✹✶✦+"
      case .diamond: "⋄⋄◇◇◈◈◆◆◈◈◇◇"
      case .dice: "⚀⚀⚃⚃⚁⚁⚅⚅⚂⚂⚄⚄"
      case .elbow: "╹┗╺┏╻┓╸┛"
      case .crank: "╭╭╮╮╯╯╰╰"
      case .shutter: "▏▎▌▊█▐▕ "
      case .heartbeat: "▁▁▁▁▂,▁▁▁▂▇,▁▁▂▇▁,▁▂▇▁▃,▂▇▁▃▁,▇▁▃▁▁,▁▃▁▁▁,▃▁▁▁▁,▁▁▁▁▁,▁▁▁▁▁"
      case .pendulum: "° ooo ,° ooo , oooo , ooo °, ooo °, oooo "
      case .spokes: "││╱╱──╲╲"
      case .bars: "▂▄▆,▄▆▇,▆▇▆,▇▆▄,▆▄▂,▄▂▁,▂▁▂,▁▂▄"
      case .grid: "▘▘▝▝▗▗▖▖"
      case .sprout: "..::iiYYΨΨΨΨ"
      }
    }
  }
}
