package web

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A form is a product's fields, the common ones first.
type form struct {
	Switch       string   // the name of the choice of medium
	Media        []medium // nil if there is no choice
	Common, More []*field
	MoreOpen     bool
	Board        *boardForm // nil unless the game takes a board file

	Wrong  []*field // those with a fault, in order
	Faults []string // those that belong to no field
}

type medium struct {
	option
	ID generators.Medium
}

// A boardForm is the part of a form for the user's own board.
type boardForm struct {
	Upload, Text *field
	Hidden       url.Values // the file's name, and the board that was put aside
	Earlier      string     // the name of the latter, if any
}

func newForm(p page, o *draft, refusals []*rules.InputError, uploadRefusal msg.Message) form {
	f, offered := form{Switch: generators.MediumSwitch().Name}, o.product.Offered(o.settings...)
	if media := o.product.Media(); len(media) > 1 {
		chosen := o.product.MediumFor(o.settings...)
		for _, m := range media {
			f.Media = append(f.Media, medium{option{strconv.FormatBool(m == generators.Wood), p.Tell(mediumLabel(m)), m == chosen}, m})
		}
	}
	for _, param := range o.params {
		given := o.has(param.Name)
		if fixed := param.Kind == rules.ChoiceParam && len(param.Choices) == 1; param.Name == f.Switch || fixed && !given {
			continue
		}
		in := newField(p, o, param)
		in.Inactive = !given && !declares(offered, param.Name)
		in.Kept = in.Inactive && param.Name != inventName // a board of the user's has taken its place
		switch {
		case param.Name == boardName:
			f.Board = newBoardForm(o, in, uploadRefusal)
		case param.Common:
			f.Common = append(f.Common, in)
		default:
			f.More, f.MoreOpen = append(f.More, in), f.MoreOpen || given && param.Kind != rules.SeedParam
		}
	}
	f.mark(p, refusals)
	return f
}

func newBoardForm(o *draft, text *field, uploadRefusal msg.Message) *boardForm {
	own, _ := o.setting(boardName)
	b := &boardForm{Text: text, Hidden: url.Values{boardName + nameSuffix: {own.Value}}, Upload: &field{
		page: text.page, Name: uploadName, Control: uploadControl, Label: text.Say("maker.upload"), Limit: layouts.MaxFileSize, Fault: text.Tell(uploadRefusal),
	}}
	if o.aside.Data != nil {
		b.Earlier = text.Tell(msg.Quote(o.aside.Value))
		putFile(b.Hidden, o.aside)
	}
	return b
}

// mark sets each refusal beside its field.
func (f *form) mark(p page, refusals []*rules.InputError) {
	fields := slices.Concat(f.Common, f.More)
	if f.Board != nil {
		fields = append(fields, f.Board.Upload, f.Board.Text)
	}
	for _, refusal := range refusals {
		if i := slices.IndexFunc(fields, func(in *field) bool { return in.Name == refusal.Param && !in.Inactive }); i >= 0 {
			fields[i].Fault, f.MoreOpen = p.Tell(reason(refusal)), f.MoreOpen || slices.Contains(f.More, fields[i])
		} else {
			f.Faults = append(f.Faults, p.refusal(refusal))
		}
	}
	if f.Wrong = slices.DeleteFunc(fields, func(in *field) bool { return in.Fault == "" }); len(f.Wrong) > 0 {
		f.Wrong[0].First = true
	}
}

// WrongLabels lists the fields that have a fault.
func (f form) WrongLabels() msg.Message {
	var names []msg.Message
	for _, in := range f.Wrong {
		names = append(names, msg.Raw(in.Label))
	}
	return msg.Join("; ", names...)
}
