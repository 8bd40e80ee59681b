package cli

import (
	"io"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func TestTheLocaleChoosesALanguage(t *testing.T) {
	for environment, want := range map[string]msg.Lang{
		"LANG=ru_RU.UTF-8":                         msg.Russian,
		"LANG=ru_UA.utf8":                          msg.Russian,
		"LANG=ru_RU.KOI8-R":                        msg.English,
		"LANG=rue_UA.UTF-8":                        msg.English,
		"LANG=de_DE.UTF-8":                         msg.English,
		"LANG=en_GB.UTF-8 LC_MESSAGES=ru_RU.UTF-8": msg.Russian,
		"LC_ALL=en_GB LC_MESSAGES=ru_RU LANG=ru":   msg.English,
		"LANG=uk_UA.UTF-8 LANGUAGE=uk:ru:en":       msg.Russian,
		"LANG=ru_RU.UTF-8 LANGUAGE=en":             msg.English,
		"LC_ALL=C LANGUAGE=ru":                     msg.English,
		"LANGUAGE=ru":                              msg.Russian,
	} {
		values, err := url.ParseQuery(strings.ReplaceAll(environment, " ", "&"))
		require.NoError(t, err)
		assert.Equal(t, want, localeLang(values.Get), environment)
	}
}

// english matches the small words that no English sentence or heading of ours goes without.
var english = regexp.MustCompile(`(?i)(^|[\s(])(the|an?|is|are|of|to|for|and|or|not?|with|it|cannot|unknown|invalid|usage|flags?|commands?|examples|default|file name)[\s:]`)

func assertRussian(t *testing.T, typed string, args ...string) {
	t.Helper()
	var said strings.Builder
	Run(t.Context(), append([]string{"--ui", "ru"}, args...), strings.NewReader(typed), &said, &said)
	assert.Regexp(t, `\p{Cyrillic}`, said.String(), args)
	assert.NotRegexp(t, english, said.String(), args)
	assert.NotRegexp(t, `\b(cli|help|report|caller|check|called|lotto)\.[a-z-]{4,}`, said.String(), "%v shows a message's id", args)
}

func TestAllHelpIsInRussian(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		assertRussian(t, "", append(strings.Fields(cmd.CommandPath())[1:], "--help")...)
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	root := NewRoot()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	visit(root)
}

func TestEveryKindOfRunIsInRussian(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("kept.pdf", nil, 0o400))
	require.NoError(t, os.WriteFile("old-7.svg", nil, 0o600))
	require.NoError(t, os.WriteFile("bad.yaml", []byte("game: mill\nsites: {a1: [0, 0], b1: [1, 0], c1: [2, 0], far: [1, 2]}\nlines: [{sites: [a1, b1, c1]}]\n"), 0o600))
	const check = "lotto check --seed 42 "
	for _, command := range []string{
		"", "--version", "list", "help make mill", "make mill --laser -o old.svg", "make lotto --count 1",
		"verify lotto", "verify star-34 -o why.svg", "verify mill --board bad.yaml", "perft hard-finish --invent --depth 1",
		check + "--card 7 --called 22,32,41,65,85", check + "--card 7 --called 4", check + "--cards 1-6 --called 4",
		check + "--cards 1-6 --called " + spaced([]int{22, 32, 41, 65, 85, 9, 16, 19, 28, 34, 35, 45, 59, 68, 72}).String(),

		"mke", "halma", "help nothing", "lotto", "lotto nothing", "make", "make hlama", "perft all", "perft dice", "verify dice", "export dice", "export nine",
		"list more", "make mill siege", "make booklet --games mill siege", "completion bash more", "list --ui fr", "list --json=maybe", "list ---x", "list -z",
		"make mill --size", "make mill -size 3", "make mill --language ru", "make mill --balls 75", "make mill --addr x", "make battleship --laser", "perft mill",
		"make mill --size 1", "make all --paper 1x1", "make mill --board bad.yaml", "perft mill --board bad.yaml --depth 1", "make mill --board absent", "make mill --board .",
		"make dice -o kept.pdf", "make dice -o kept.pdf/x.pdf", "make dice -o x.doc", "make dice -o " + strings.Repeat("x", 300) + ".pdf",
		"make all -o -", "make mill --laser --size 250 -o -", "verify mill -o x.doc", "verify mill -o - --json", "serve --addr 8080",
		"lotto check", check + "--called 4", check + "--card 1 --cards 1-2 --called 4", check + "--cards 9-1 --called 4", check + "--cards x --called 4",
		check + "--card 1 --called 4,4", check + "--card 1 --called 91", check + "--card 1 --called-file absent", "lotto call --save .",
	} {
		assertRussian(t, "", strings.Fields(command)...)
	}
	for _, list := range []string{"Игра 2\n1. 4\n2. 17", "ход;бочонок\n1;4\n2", "Сегодня 4\n17", "1. 4\n3. 17", "\x00\x01\x00\x00"} {
		assertRussian(t, list, strings.Fields(check+"--card 1 --called-file -")...)
	}
	var said strings.Builder
	russian := newTerminal(nil, io.Discard, &said, msg.Russian)
	for _, medium := range []generators.Medium{generators.Paper, generators.Wood} {
		russian.sumUpAll([]madeKit{{id: "lotto", name: "lotto.pdf", seed: "1"}}, medium, true)
	}
	tally(russian.notes, []rules.Report{{Game: "mill", Findings: []rules.Finding{{Grade: rules.Sampled, Caution: true}}}})
	assert.NotRegexp(t, english, said.String())
	for _, keys := range []string{"\nд\nс\nс 42 0\nс 42 7\nй\n", strings.Repeat("\n", 3)} {
		assertRussian(t, keys, "lotto", "call", "--save", "game.txt")
	}
}
