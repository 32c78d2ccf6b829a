// One import gives an app the bars, the built-in styles, and what it needs to write a style of its own.
@_exported import SheenColumns
@_exported import SheenKit
@_exported import SheenStyles
@_exported import SheenTasks

@_exported import enum SheenTerminal.ColorChoice
@_exported import enum SheenTerminal.Graphics
@_exported import enum SheenTerminal.Placement
@_exported import struct SheenTerminal.Renderer
