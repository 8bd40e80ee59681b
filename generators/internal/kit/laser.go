package kit

import (
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// The options of cut files.
var (
	Laser = rules.Param{
		Name: "laser", Kind: rules.SwitchParam, Default: "false", Topic: rules.KitTopic, Common: true,
		Label: msg.T("setting.laser"), Help: msg.T("setting.laser.help"),
	}
	Thickness = rules.Param{
		Name: "thickness", Kind: rules.LengthParam, Default: "3", Min: 0.5, Max: 12, Topic: rules.LaserTopic,
		Label: msg.T("setting.thickness"), Help: msg.T("setting.thickness.help"),
	}
	Kerf = rules.Param{
		Name: "kerf", Kind: rules.LengthParam, Default: "0", Max: 1, Topic: rules.LaserTopic, Common: true,
		Label: msg.T("setting.kerf"), Help: msg.T("setting.kerf.help"),
	}
	Style = rules.Param{
		Name: "style", Kind: rules.ChoiceParam, Default: "flat", Topic: rules.LaserTopic,
		Label: msg.T("setting.style"), Help: msg.T("setting.style.help"),
		Choices: []rules.Choice{{Value: "flat", Label: msg.T("setting.style.flat")}, {Value: "inset", Label: msg.T("setting.style.inset")}},
	}
	Bed = rules.Param{
		Name: "bed", Kind: rules.SizeParam, Default: "300x200", Min: 10, Max: 3000, Topic: rules.LaserTopic, Common: true,
		Label: msg.T("setting.bed"), Help: msg.T("setting.bed.help"),
		Choices: []rules.Choice{
			{Value: "k40", Label: msg.T("setting.bed.k40"), Means: "300x200"},
			{Value: "glowforge", Label: msg.T("setting.bed.glowforge"), Means: "495x279"},
			{Value: "xtool-s1", Label: msg.T("setting.bed.xtool-s1"), Means: "498x319"},
		},
	}
	Dark = rules.Param{
		Name: "dark", Kind: rules.ChoiceParam, Default: "engrave", Topic: rules.LaserTopic,
		Label: msg.T("setting.dark"), Help: msg.T("setting.dark.help"),
		Choices: []rules.Choice{{Value: "engrave", Label: msg.T("setting.dark.engrave")}, {Value: "hatch", Label: msg.T("setting.dark.hatch")}},
	}
	CutColour     = pen("cut-colour", "#FF0000", msg.T("setting.cut-colour"), msg.T("setting.cut-colour.help"))
	ScoreColour   = pen("score-colour", "#0000FF", msg.T("setting.score-colour"), msg.T("setting.score-colour.help"))
	EngraveColour = pen("engrave-colour", "#000000", msg.T("setting.engrave-colour"), msg.T("setting.engrave-colour.help"))
	HoleColour    = pen("hole-colour", "", msg.T("setting.hole-colour"), msg.T("setting.hole-colour.help"))
	StrokeWidth   = rules.Param{
		Name: "stroke-width", Kind: rules.LengthParam, Default: "0.025", Min: 0.001, Max: 1, Topic: rules.LaserTopic,
		Label: msg.T("setting.stroke-width"), Help: msg.T("setting.stroke-width.help"),
	}
	Box = rules.Param{
		Name: "box", Kind: rules.SwitchParam, Default: "false", Topic: rules.LaserTopic, Common: true,
		Label: msg.T("setting.box"), Help: msg.T("setting.box.help"),
	}
	Woods = rules.Param{
		Name: "woods", Kind: rules.ChoiceParam, Default: "1", Topic: rules.LaserTopic, Common: true,
		Label: msg.T("setting.woods"), Help: msg.T("setting.woods.help"),
		Choices: []rules.Choice{{Value: "1", Label: msg.T("setting.woods.1")}, {Value: "2", Label: msg.T("setting.woods.2")}},
	}
	Reverse = rules.Param{
		Name: "reverse", Kind: rules.TextParam, Max: 80, Topic: rules.LaserTopic,
		Label: msg.T("setting.reverse"), Help: msg.T("setting.reverse.help"),
	}
	Speeds = rules.Param{
		Name: "speeds", Kind: rules.TextParam, Max: 60, Topic: rules.LaserTopic,
		Label: msg.T("setting.speeds"), Help: msg.T("setting.speeds.help"),
	}
)

func pen(name, usual string, label, help rules.Text) rules.Param {
	return rules.Param{Name: name, Kind: rules.TextParam, Default: usual, Max: 20, Topic: rules.LaserTopic, Label: label, Help: help}
}

// InsetCounter is the largest counter on a board with pockets, as a share of
// the room for it. It leaves enough wood between pockets to show the lines.
const InsetCounter = 0.62

// Inset reports whether the board is to have a pocket at each point.
func (r *Request) Inset() bool { return r.Text(Style) == "inset" }

// TwoWoods reports whether dark parts are cut from a wood of their own.
func (r *Request) TwoWoods() bool { return r.Int(Woods) == 2 }
