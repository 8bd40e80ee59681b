package msg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Voice words messages in one language for one front end.
type Voice struct {
	Lang Lang
	Form Form // nil for a terminal, and for print
}

// A Form is a page's fields. Its methods return "" for what it does not show.
type Form interface {
	Label(option string) string
	Choice(option, value string) string
}

// Say words a message.
func (v Voice) Say(m Message) string {
	n := m.node
	if n == nil {
		return ""
	}
	switch n.kind {
	case phrase:
		if e, ok := v.entry(n.text); ok {
			return v.fill(e, n.args)
		}
	case fraction:
		return v.number("g", n.number)
	case worded:
		return n.worded.In(v.Lang)
	case joined:
		return strings.Join(v.sayEach(n.args), n.text)
	case listed:
		return v.list(n.text, v.sayEach(n.args))
	case option:
		return v.option(n.text, n.value)
	case choice:
		return v.choice(n.text, n.value)
	}
	return n.text
}

func (v Voice) sayEach(items []Message) []string {
	var words []string
	for _, item := range items {
		if !item.IsZero() {
			words = append(words, v.Say(item))
		}
	}
	return words
}

func (v Voice) entry(id string) (entry, bool) {
	entries := catalogues()[v.Lang.grammar().lang]
	if v.Form != nil {
		if e, ok := entries[id+pageSuffix]; ok {
			return e, true
		}
	}
	e, ok := entries[id]
	return e, ok
}

func (v Voice) number(verb string, x float64) string {
	return strings.Replace(fmt.Sprintf("%"+verb, x), ".", v.Lang.grammar().point, 1)
}

func (v Voice) list(id string, words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return v.Say(New(id, Raw(strings.Join(words[:last], ", ")), Raw(words[last])))
}

func (v Voice) option(name, value string) string {
	switch {
	case v.Form == nil || v.Form.Label(name) == "":
		return strings.TrimSpace("--" + name + " " + value)
	case value == "":
		return v.Say(New("msg.label", Raw(v.Form.Label(name))))
	}
	return v.Say(New("msg.setting", Option(name, ""), Choice(name, value)))
}

func (v Voice) choice(name, value string) string {
	if v.Form == nil || cmp.Or(v.Form.Choice(name, value), value) == value {
		return value
	}
	return v.Say(New("msg.label", Raw(v.Form.Choice(name, value))))
}

// fill returns an entry's text with its gaps filled.
func (v Voice) fill(e entry, args []Message) string {
	arg := func(name string) Message {
		if i := slices.Index(e.params, name); i >= 0 && i < len(args) {
			return args[i]
		}
		return Message{}
	}
	var out strings.Builder
	for rest := e.text; rest != ""; {
		var words, gap string
		words, rest, _ = strings.Cut(rest, "{")
		gap, rest, _ = strings.Cut(rest, "}")
		out.WriteString(unescape(words))
		if gap != "" {
			out.WriteString(v.gap(parseGap(gap), arg))
		}
	}
	return out.String()
}

func (v Voice) gap(g gap, arg func(name string) Message) string {
	m := arg(g.param)
	if g.option != "" {
		value := cmp.Or(g.value, v.Say(m))
		if g.bare {
			return v.choice(g.option, value)
		}
		return v.option(g.option, value)
	}
	switch {
	case m.IsZero():
		return ""
	case g.forms != nil:
		return unescape(g.forms[min(v.Lang.grammar().form(int(m.node.number)), len(g.forms)-1)])
	case g.verb != "":
		return v.number(g.verb, m.node.number)
	}
	return v.Say(m)
}
