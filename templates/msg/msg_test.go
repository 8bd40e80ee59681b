package msg

import (
	"fmt"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/feature/plural"
)

// say words an entry that is in no catalogue, whose one argument is x.
func say(v Voice, text string, x Message) string {
	return v.fill(entry{[]string{"x"}, text}, []Message{x})
}

func TestNumbersFollowTheLanguage(t *testing.T) {
	en, ru := Voice{Lang: English}, Voice{Lang: Russian}
	for n, want := range map[int]string{0: "0 листов", 1: "1 лист", 2: "2 листа", 11: "11 листов", 21: "21 лист", 112: "112 листов"} {
		assert.Equal(t, want, say(ru, "{x} {x|лист|листа|листов}", Int(n)))
	}
	assert.Equal(t, "1 sheet", say(en, "{x} {x|sheet|sheets}", Int(1)))
	assert.Equal(t, "21 sheets", say(en, "{x} {x|sheet|sheets}", Int(21)))
	assert.Equal(t, "2.26 2.3", say(en, "{x} {x:.1f}", Num(2.26)))
	assert.Equal(t, "2,26 2,3", say(ru, "{x} {x:.1f}", Num(2.26)))
	assert.Equal(t, "18446744073709551615", Int(^uint64(0)).String())
}

type rulesForm struct{}

func (rulesForm) Label(option string) string { return map[string]string{"rules": "Rules"}[option] }
func (rulesForm) Choice(_, value string) string {
	return map[string]string{"standard": "Usual"}[value]
}

func TestOptionsFollowTheFrontEnd(t *testing.T) {
	const text = "{--rules}; {--rules standard}; {--rules $x}; {=rules standard}; {--other}"
	assert.Equal(t, "--rules; --rules standard; --rules 7; standard; --other", say(Voice{Lang: English}, text, Int(7)))
	assert.Equal(t, "“Rules”; “Usual” under “Rules”; 7 under “Rules”; “Usual”; --other", say(Voice{English, rulesForm{}}, text, Int(7)))
}

func TestArgumentsStayText(t *testing.T) {
	assert.Equal(t, "{{x}\\n}\n", say(Voice{}, `\({x}\)\n`, Raw(`{x}\n`)))
	assert.Equal(t, `«a\nb»`, Quote("a\nb").In(Russian))
}

func TestLists(t *testing.T) {
	assert.Equal(t, "a, b or c", Or(Raws("a", "b", "c")...).String())
	assert.Equal(t, "a и b", And(Raws("a", "b")...).In(Russian))
	assert.Equal(t, "a", And(Raw("a")).String())
	assert.Equal(t, "a; b", Join("; ", Raw("a"), Message{}, Raw("b")).String())
}

func TestErrorsKeepTheirReasonAndCause(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", Wrap(fs.ErrNotExist, Quote("a")))
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.Equal(t, "«a»", Of(err).In(Russian))
	assert.Equal(t, fs.ErrClosed.Error(), Of(fs.ErrClosed).In(Russian))
}

func TestAThirdLanguageIsEntriesAndOneRow(t *testing.T) {
	const german Lang = "de"
	catalogues()[german] = map[string]entry{"msg.and": {[]string{"most", "last"}, "{most} und {last}"}}
	grammars = append(grammars, grammar{german, ",", []plural.Form{plural.One, plural.Other}})
	t.Cleanup(func() {
		delete(catalogues(), german)
		grammars = grammars[:len(grammars)-1]
	})
	assert.Equal(t, "1,5 und 2", T("msg.and", Num(1.5), Int(2)).In(german))
	assert.Equal(t, "mine", Text{EN: "mine", RU: "моё"}.In(german))
}
