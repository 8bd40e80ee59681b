package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// labels are the names of a page's fields and choices, by which its messages
// speak of options. They are a [msg.Form].
type labels struct {
	lang   msg.Lang
	params []rules.Param
}

func (l labels) Label(option string) string {
	p, ok := declared(l.params, option)
	if ok && option == generators.MediumSwitch().Name {
		return mediumLabel(generators.Wood).In(l.lang)
	}
	return p.Label.In(l.lang)
}

func (l labels) Choice(option, value string) string {
	p, _ := declared(l.params, option)
	choices, values := slices.Concat(p.Choices, p.Items), []string{value}
	if isList(p) {
		values = strings.Split(value, ",")
	}
	for n, value := range values {
		i := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.Value == value })
		if i < 0 {
			return ""
		}
		values[n] = cmp.Or(choices[i].Label.In(l.lang), value)
	}
	return strings.Join(values, ", ")
}

func mediumLabel(m generators.Medium) msg.Message { return msg.New("maker.medium." + string(m)) }

func declared(params []rules.Param, name string) (rules.Param, bool) {
	i := slices.IndexFunc(params, func(p rules.Param) bool { return p.Name == name })
	if i < 0 {
		return rules.Param{}, false
	}
	return params[i], true
}

func declares(params []rules.Param, name string) bool {
	_, ok := declared(params, name)
	return ok
}

// isList reports whether a parameter's value is items with commas between.
func isList(p rules.Param) bool { return p.Kind == rules.ListParam || p.Items != nil }
