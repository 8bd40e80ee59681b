//go:build tools

package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules"
)

func TestToolsBrowserCallsALottoGameAcrossAReload(t *testing.T) {
	b := openTab(t, "make/lotto?ui=en&seed=42")
	b.do(chromedp.Click("#night"))
	count := func(n int) {
		b.await("document.getElementById('night').dataset.called == '%d' && !document.body.ariaBusy", n)
	}
	count(0)
	b.await("document.activeElement.id == 'draw'")

	calls := 0
	draw := func() {
		b.do(chromedp.KeyEvent(kb.Enter))
		calls++
		count(calls)
	}
	for range 4 {
		draw()
	}
	fourth := b.value("ball.textContent")
	draw()
	b.do(chromedp.Click("#undo"))
	calls--
	count(calls)
	b.do(chromedp.Reload())
	count(calls)
	assert.Equal(t, fourth, b.value("ball.textContent"))

	b.open("lotto?ui=en") // as after closing the tab
	b.do(chromedp.Click("#resume a"))
	count(calls)
	for b.await("document.activeElement.id == 'draw'"); b.value("document.querySelector('[data-card]')") == "null"; {
		draw()
	}
	winner := b.value("document.querySelector('[data-card]').dataset.card")
	b.do(chromedp.SendKeys("#card", winner+kb.Enter))
	b.awaitText("#verdict", "The first came on "+b.value("ball.textContent"))

	var result rules.LottoResult
	called := b.value("new URLSearchParams(location.search).get('called')")
	require.NoError(t, json.Unmarshal(run(t, "lotto", "check", "--seed", "42", "--card", winner, "--called", called, "--json"), &result))
	assert.Equal(t, 1, result.Lines)
}

func TestToolsBrowserDrawsOneBallForOnePress(t *testing.T) {
	var called []string
	for ball := 1; ball <= 73; ball++ {
		called = append(called, fmt.Sprint(ball))
	}
	b := openTab(t, "lotto?ui=en&balls=75&called="+strings.Join(called, "+"))
	b.do(chromedp.SendKeys("#seed", "42"), chromedp.Click("#draw"))
	b.await("document.getElementById('night').dataset.called == '74' && !document.body.ariaBusy")
	assert.Equal(t, "42", b.value("seed.value"), "a seed that was typed but not checked")

	assert.Equal(t, "false", b.value(`draw.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 2}))`))
	assert.Equal(t, "false", b.value(`draw.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, key: "Enter", repeat: true}))`))

	b.do(chromedp.KeyEvent(kb.Enter))
	b.awaitText("#draw", "The bag is empty")
	assert.Equal(t, "draw", b.value("document.activeElement.id"))
}
