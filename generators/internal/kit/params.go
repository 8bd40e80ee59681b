package kit

import (
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// Limits on sizes, in millimetres.
const (
	SmallestPiece = 8
	LargestPiece  = 200
	LargestBoard  = 2000
)

// WithDefault returns a parameter with another default.
func WithDefault(p rules.Param, value string) rules.Param {
	p.Default = value
	return p
}

// The options that many products share.
var (
	Parts = rules.Param{
		Name: "parts", Kind: rules.ListParam, Default: "board,pieces,rules", Topic: rules.KitTopic,
		Label: msg.T("setting.parts"), Help: msg.T("setting.parts.help"),
		Choices: []rules.Choice{{Value: "board", Label: msg.T("setting.parts.board")}, {Value: "pieces", Label: msg.T("setting.parts.pieces")}, {Value: "rules", Label: msg.T("setting.parts.rules")}},
	}
	Lang = rules.Param{
		Name: "lang", Kind: rules.ChoiceParam, Default: "en", Topic: rules.KitTopic, Common: true,
		Label: msg.T("setting.lang"), Help: msg.T("setting.lang.help"),
		Choices: languages(),
	}
	Title = rules.Param{
		Name: "title", Kind: rules.TextParam, Max: 80, Topic: rules.KitTopic,
		Label: msg.T("setting.title"), Help: msg.T("setting.title.help"),
	}
	Size = rules.Param{
		Name: "size", Kind: rules.LengthParam, Min: 20, Max: LargestBoard, Square: true, Topic: rules.KitTopic, Common: true,
		Label: msg.T("setting.size"), Help: msg.T("setting.size.help"),
		Choices: []rules.Choice{{Value: "page", Label: msg.T("setting.size.page")}},
	}
	Cell = rules.Param{
		Name: "cell", Kind: rules.LengthParam, Min: 1, Max: 250, Topic: rules.KitTopic,
		Label: msg.T("setting.cell"), Help: msg.T("setting.cell.help"),
	}
	Piece = rules.Param{
		Name: "piece", Kind: rules.LengthParam, Min: SmallestPiece, Max: LargestPiece, Topic: rules.KitTopic,
		Label: msg.T("setting.piece"), Help: msg.T("setting.piece.help"),
	}
	Theme = rules.Param{
		Name: "theme", Kind: rules.ChoiceParam, Default: "classic", Topic: rules.PaperTopic, Common: true,
		Label: msg.T("setting.theme"), Help: msg.T("setting.theme.help"),
		Choices: []rules.Choice{{Value: "classic", Label: msg.T("setting.theme.classic")}, {Value: "ink", Label: msg.T("setting.theme.ink")}},
	}
	Paper = rules.Param{
		Name: "paper", Kind: rules.SizeParam, Default: "a4", Min: 100, Max: 1500, Topic: rules.PaperTopic, Common: true,
		Label: msg.T("setting.paper"), Help: msg.T("setting.paper.help"),
		Choices: []rules.Choice{
			{Value: "a4", Label: msg.T("setting.paper.a4"), Means: "210x297"},
			{Value: "letter", Label: msg.T("setting.paper.letter"), Means: "8.5x11in"},
			{Value: "a3", Label: msg.T("setting.paper.a3"), Means: "297x420"},
			{Value: "a5", Label: msg.T("setting.paper.a5"), Means: "148x210"},
			{Value: "legal", Label: msg.T("setting.paper.legal"), Means: "8.5x14in"},
		},
	}
	Margin = rules.Param{
		Name: "margin", Kind: rules.LengthParam, Default: "10", Max: 700, Topic: rules.PaperTopic,
		Label: msg.T("setting.margin"), Help: msg.T("setting.margin.help"),
	}
	Duplex = rules.Param{
		Name: "duplex", Kind: rules.ChoiceParam, Default: "none", Topic: rules.PaperTopic,
		Label: msg.T("setting.duplex"), Help: msg.T("setting.duplex.help"),
		Choices: []rules.Choice{
			{Value: "none", Label: msg.T("setting.duplex.none")}, {Value: "long", Label: msg.T("setting.duplex.long")}, {Value: "short", Label: msg.T("setting.duplex.short")},
		},
	}
	CutLines = rules.Param{
		Name: "cut-lines", Kind: rules.SwitchParam, Default: "false", Topic: rules.PaperTopic,
		Label: msg.T("setting.cut-lines"), Help: msg.T("setting.cut-lines.help"),
	}
	BackOffset = rules.Param{
		Name: "back-offset", Kind: rules.OffsetParam, Default: "0,0", Min: -10, Max: 10, Topic: rules.PaperTopic,
		Label: msg.T("setting.back-offset"),
		Help:  msg.T("setting.back-offset.help"),
	}
)

func languages() (choices []rules.Choice) {
	for _, lang := range msg.Langs() {
		choices = append(choices, rules.Choice{Value: string(lang), Label: msg.T("msg.plain", msg.Raw(lang.Name()))})
	}
	return choices
}

// Count returns the --count option, whose unit differs between products.
func Count(help rules.Text, usual string, most int) rules.Param {
	return rules.Param{
		Name: "count", Kind: rules.IntParam, Default: usual, Min: 1, Max: float64(most), Topic: rules.KitTopic, Common: true,
		Label: msg.T("setting.count"), Help: help,
	}
}
