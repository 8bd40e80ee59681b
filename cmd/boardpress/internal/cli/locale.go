package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const uiFlag = "ui"

// chooseLang obeys --ui, which must be known before the commands get their words.
func (t *terminal) chooseLang(args []string) {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		value, _ := uiAt(args[i:])
		if lang, ok := langOf(value); ok {
			t.out.lang, t.notes.lang = lang, lang
		}
	}
}

// uiAt returns the value of a --ui that starts args, and how many words it takes.
func uiAt(args []string) (value string, words int) {
	if len(args) > 1 && args[0] == "--"+uiFlag {
		return args[1], 2
	}
	if len(args) > 0 && strings.HasPrefix(args[0], "--"+uiFlag+"=") {
		return args[0][len("--"+uiFlag+"="):], 1
	}
	return "", 0
}

// A uiValue is the value of --ui. It only checks what [terminal.chooseLang] has used.
type uiValue struct{ flagValue }

func (*uiValue) Set(text string) error {
	if _, ok := langOf(text); !ok {
		return rules.Refusal(uiFlag, msg.New("cli.no-language", msg.Quote(text), msg.Or(msg.Raws(msg.Langs()...)...)))
	}
	return nil
}

// langOf returns the language of a name such as "ru", "ru-RU" or "ru_RU.UTF-8",
// if the program speaks it.
func langOf(name string) (msg.Lang, bool) {
	if end := strings.IndexAny(name, "_-.@"); end >= 0 {
		name = name[:end]
	}
	lang := msg.Lang(strings.ToLower(name))
	return lang, slices.Contains(msg.Langs(), lang)
}

// localeLang returns the language that the environment asks for, by the rules of
// gettext, or else the system's. The program writes only UTF-8, so a locale in
// another encoding gets English.
func localeLang(getenv func(string) string) msg.Lang {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	name, encoding, _ := strings.Cut(strings.ToLower(locale), ".")
	if name == "c" || name == "posix" || encoding != "" && !strings.HasPrefix(strings.ReplaceAll(encoding, "-", ""), "utf8") {
		return msg.English
	}
	wanted := append(strings.Split(getenv("LANGUAGE"), ":"), locale)
	if locale == "" {
		wanted = append(wanted, systemLangs()...)
	}
	for _, name := range wanted {
		if lang, ok := langOf(name); ok {
			return lang
		}
	}
	return msg.English
}
