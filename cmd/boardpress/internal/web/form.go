package web

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/boardpress/boardpress/rules"
)

// A control is the kind of input that a parameter gets.
type control string

const (
	selectControl   control = "select"
	checksControl   control = "checks"
	switchControl   control = "switch"
	inputControl    control = "input"
	eitherControl   control = "either" // a list of named values, and a box for any other
	textareaControl control = "textarea"
)

// A field is one parameter as the form shows it.
type field struct {
	page
	Name, Label, Help string
	Control           control
	Value, Hint       string // Hint stands in an empty box
	FileName          string
	Numeric           bool
	Options           []option
	Inactive          bool // it belongs to the other medium
	Fault             *fault
}

type option struct {
	Value, Label string
	Chosen       bool
}

// A fault is why a value was refused. Where a Russian page has to give the
// reason in English, it leads with a line of its own.
type fault struct {
	Lead   string
	Reason phrase
}

func (p page) fault(message string, params []rules.Param, lead string) *fault {
	f := &fault{Reason: p.retell(message, params)}
	if f.Reason.Lang != p.Lang {
		f.Lead = lead
	}
	return f
}

// A form is a product's fields, the common ones first.
type form struct {
	Common, More []field
	Board        *field // nil unless the game takes a board file
	CanCut       bool   // there is a choice of medium
	Laser        bool
	MoreOpen     bool
	Fault        *fault // one that belongs to no field
}

func newForm(p page, o *draft, refusal *rules.InputError) form {
	f := form{CanCut: o.takes(laserName) && o.takes("paper"), Laser: o.laser()}
	placed := false
	for _, param := range o.params {
		fixed := param.Kind == rules.ChoiceParam && len(param.Choices) == 1
		if param.Name == laserName || fixed && !o.has(param.Name) {
			continue
		}
		in := newField(p, o, param)
		if refusal != nil && refusal.Param == param.Name && !in.Inactive {
			lead := "Это значение не подходит."
			if param.Kind == rules.FileParam {
				lead = "В файле поля есть ошибка."
			}
			in.Fault, placed = p.fault(refusal.Message, o.params, lead), true
		}
		switch {
		case param.Kind == rules.FileParam:
			f.Board = &in
		case param.Common:
			f.Common = append(f.Common, in)
		default:
			f.More = append(f.More, in)
			f.MoreOpen = f.MoreOpen || in.Fault != nil || o.has(param.Name) && param.Kind != rules.SeedParam
		}
	}
	if refusal != nil && !placed {
		f.Fault = p.fault(refusal.Error(), o.params, "Настройки не подходят.")
	}
	return f
}

func newField(p page, o *draft, param rules.Param) field {
	s, given := o.setting(param.Name)
	if !given {
		s.Value = param.Default
	}
	f := field{
		page: p, Name: param.Name, Label: param.Label.In(p.Lang), Help: param.Help.In(p.Lang),
		Control: inputControl, Value: s.Value, Inactive: !o.applies(param),
		Numeric: param.Kind == rules.IntParam || param.Kind == rules.SeedParam,
	}
	if param.Kind != rules.TextParam && param.Default == "" {
		f.Hint = p.Say("automatic", "авто")
	}
	if param.Kind == rules.LengthParam || param.Kind == rules.OffsetParam {
		f.Label += p.Say(", mm", ", мм")
	}
	switch {
	case param.Kind == rules.FileParam:
		text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), s.Data) // bad bytes are replaced, not refused
		f.Control, f.Value, f.FileName = textareaControl, string(text), s.Value
	case param.Kind == rules.SwitchParam:
		parsed, err := rules.Parse(o.params, rules.Set(param.Name, s.Value))
		f.Control, f.Options = switchControl, []option{{Chosen: err == nil && parsed.On(param)}}
	case param.Kind == rules.ListParam:
		f.Control, f.Options = checksControl, p.options(param, strings.Split(s.Value, ",")...)
	case param.Name == gamesName:
		f.Control, f.Options = checksControl, p.gameOptions(s.Value)
		f.Help = p.Say("tick none for all of them", "если ничего не отмечено, войдут все")
	case param.Kind == rules.ChoiceParam:
		f.Control, f.Options = selectControl, p.options(param, s.Value)
	case len(param.Choices) > 0:
		f.offerChoices(param)
	}
	return f
}

// options lists a parameter's choices. A chosen value that is none of them is
// listed too, so that the form keeps it beside the reason why it is wrong.
func (p page) options(param rules.Param, chosen ...string) []option {
	var options []option
	if param.Default == "" && param.Kind != rules.ListParam {
		options = append(options, option{Label: p.Say("Automatic", "Авто")})
	}
	for _, c := range param.Choices {
		options = append(options, option{Value: c.Value, Label: cmp.Or(c.Label.In(p.Lang), c.Value)})
	}
	for _, value := range chosen {
		if i := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.Value, value) }); i >= 0 {
			options[i].Chosen = true
		} else if value != "" {
			options = append(options, option{value, value, true})
		}
	}
	return options
}

// gameOptions lists every game, ticked if a list names it. The ticked ones keep
// the list's order among themselves, since that is the order of a booklet.
func (p page) gameOptions(list string) []option {
	var ticked, options []option
	for name := range strings.SplitSeq(list, ",") {
		if g, err := rules.Find(name); err == nil && !slices.Contains(ticked, option{g.ID, g.Title.In(p.Lang), true}) {
			ticked = append(ticked, option{g.ID, g.Title.In(p.Lang), true})
		}
	}
	next := 0
	for _, g := range rules.Games() {
		o := option{Value: g.ID, Label: g.Title.In(p.Lang)}
		if slices.ContainsFunc(ticked, func(t option) bool { return t.Value == g.ID }) {
			o, next = ticked[next], next+1
		}
		options = append(options, o)
	}
	return options
}

func (f *field) offerChoices(param rules.Param) {
	f.Control, f.Hint = eitherControl, f.Say("or type one", "или впишите")
	if param.Kind == rules.SizeParam {
		f.Hint = f.Say("or W×H, mm", "или Ш×В, мм")
	}
	if f.Value == "" || f.Value == param.Default || slices.ContainsFunc(param.Values(), func(v string) bool { return strings.EqualFold(v, f.Value) }) {
		f.Options, f.Value = f.options(param, f.Value), ""
		return
	}
	f.Options = append(f.options(param), option{Label: f.Say("Your own", "Своё значение"), Chosen: true})
}
