// Package templates embeds the program's data: rule texts, messages, themes,
// fonts and web pages. Each name starts with its folder, as in "rules/en/siege.md".
package templates

import "embed"

// Fonts holds fonts/NAME.ttf, and the licences that must travel with them.
//
//go:embed fonts
var Fonts embed.FS

// Themes holds themes/NAME.yaml.
//
//go:embed themes
var Themes embed.FS

// Rules holds rules/LANG/GAME.md.
//
//go:embed rules
var Rules embed.FS

// Messages holds messages/LANG/AREA.txt, which package msg reads.
//
//go:embed messages
var Messages embed.FS

// Web holds web/*.html, the pages of the server, and web/static/*.
//
//go:embed web
var Web embed.FS
