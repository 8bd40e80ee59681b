package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	stateOfTrial   = `id="trial" data-state="([^"]+)"`
	addressOfTrial = `id="trial"[^>]* data-address="([^"]+)"`
)

func TestThoroughCheckStartsByItselfOnlyForANewBoard(t *testing.T) {
	v := newVisitor(t)
	usual := v.get("/make/scouts")
	assert.Equal(t, []string{"idle"}, usual.find(stateOfTrial))
	assert.Empty(t, v.get("/make/tokens").find(stateOfTrial))
	for _, page := range []reply{
		v.get("/make/scouts?invent=true"), v.post("/make/scouts", "action=edit-board"), v.get(usual.find(`id="trial-start"[^>]* href="([^"#]+)`)[0]),
	} {
		assert.Equal(t, []string{"running"}, page.find(stateOfTrial))
		assert.Equal(t, page.find(addressOfTrial), page.find(`<noscript>.*<iframe src="([^"]+)"`))
	}
	assert.Empty(t, v.server.trials.recent, "no page waits for it")
}

func TestThoroughFindingsAreKeptForEveryKitOfTheGame(t *testing.T) {
	v := newVisitor(t)
	quick := v.get("/make/hares-and-wolves?size=400")
	thorough := v.get(quick.find(addressOfTrial)[0])
	require.Equal(t, http.StatusOK, thorough.Code)
	assert.Contains(t, thorough.Header().Get("Content-Security-Policy"), "frame-ancestors 'self'")
	assert.NotContains(t, quick.text(), "chances")
	assert.Contains(t, thorough.text(), "chances")

	other := v.get("/make/hares-and-wolves?laser=true")
	assert.Equal(t, []string{"done"}, other.find(stateOfTrial))
	assert.Contains(t, other.text(), "chances")
	assert.Contains(t, other.text(), "ready to cut")
	assert.Len(t, other.find(`(are those of the rules)`), 1, "what was said of the first kit's drawing is not carried over")
	assert.Equal(t, []string{"idle"}, v.post("/make/siege", "").find(stateOfTrial))
}

func TestThoroughCheckHoldsNothingUpAndEndsWithItsRequest(t *testing.T) {
	v := newVisitor(t)
	require.True(t, v.server.verifiers.tryEnter())
	ctx, leave := context.WithCancel(t.Context())
	done := make(chan reply)
	go func() {
		done <- v.do(httptest.NewRequestWithContext(ctx, http.MethodGet, origin+"/make/siege/findings", nil))
	}()
	for _, path := range []string{"/make/siege", "/make/siege/sheets/1.svg", "/lotto?seed=1&card=1"} {
		assert.Equal(t, http.StatusOK, v.get(path).Code, path)
	}
	leave()
	v.server.verifiers.leave()
	assert.Equal(t, http.StatusServiceUnavailable, (<-done).Code)
	assert.Empty(t, v.server.trials.recent)
}

func TestQuickCautionIsShownAtOnce(t *testing.T) {
	board, err := os.ReadFile("testdata/hares-no-swap.yaml")
	require.NoError(t, err)
	page := newVisitor(t).upload("/make/hares-and-wolves", "mine.yaml", board, nil)
	assert.Regexp(t, `class="caution">\s*<strong>The game can be played, but its puzzle has no solution`, page.text())
	assert.NotContains(t, page.text(), "A solution has been checked")
	assert.NotEmpty(t, page.find(downloads))
}

func TestFindingsLeadWithWhatPlayersShouldKnow(t *testing.T) {
	var sentences []string
	c := checks{Findings: page{Lang: msg.English}.findings(rules.Report{Findings: []rules.Finding{
		{Claim: rules.Structure, Grade: rules.Proved},
		{Claim: "resists-stalling", Grade: rules.Sampled, Detail: "beaten"},
		{Claim: "resists-stalling", Grade: rules.Sampled, Detail: "unbeaten", Caution: true},
		{Claim: rules.FewestMoves, Grade: rules.Proved, Caution: true},
		{Claim: rules.EachSideCanWin, Grade: rules.Witnessed, Subject: "red"},
		{Claim: rules.EachSideCanWin, Grade: rules.Unknown, Subject: "blue"},
		{Claim: "unheard-of", Grade: rules.Refuted},
	}})}
	for _, f := range c.Findings {
		sentences = append(sentences, f.Sentence)
	}
	assert.Equal(t, []string{
		"A check has failed",
		"A player who only obstructs can stall the game",
		"The game can be played, but its puzzle has no solution",
		"Not confirmed: Each side can win",
		"The board has all that the game needs",
	}, sentences)
	assert.Equal(t, c.Findings[:3], c.Warnings())
	assert.Equal(t, []string{"unbeaten"}, c.Findings[1].Details)
	assert.Equal(t, []string{"beaten"}, c.Findings[1].Besides)
}
