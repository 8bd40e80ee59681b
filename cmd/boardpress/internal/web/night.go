package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const nightPath = "/lotto"

// A night is a game of lotto, as its address holds it.
type night struct {
	draw rules.LottoDraw
	// The seed, the range of cards in play and the card being claimed are kept
	// as they were typed, so that a slip in one never stops the calling.
	Seed, Cards, Card string
}

// The boxes that check a claim.
var (
	cardsParam = rules.Param{Name: "cards", Kind: rules.TextParam, Label: msg.T("night.cards")}
	cardParam  = rules.Param{Name: "card", Kind: rules.IntParam, Min: 1, Max: rules.MaxLottoCard, Label: msg.T("night.card-number")}
)

func readNight(values url.Values) (night, error) {
	n := night{Seed: strings.TrimSpace(values.Get("seed")), Cards: strings.TrimSpace(values.Get("cards")), Card: strings.TrimSpace(values.Get("card"))}
	balls := rules.LottoBalls()
	settings, err := rules.Parse([]rules.Param{balls}, rules.Set(balls.Name, cmp.Or(values.Get(balls.Name), balls.Default)))
	if err != nil {
		return n, err
	}
	n.draw.Balls = settings.Int(balls)
	if called := values.Get("called"); called != "" {
		n.draw, err = rules.ParseLottoDraw([]byte(called), n.draw.Balls)
	}
	return n, err
}

// Called returns the balls so far, in order, with spaces between.
func (n night) Called() string { return strings.Trim(fmt.Sprint(n.draw.Called), "[]") }

// Balls returns how many balls the bag started with.
func (n night) Balls() int { return n.draw.Balls }

func (n night) at(path string) place {
	query := url.Values{"balls": {strconv.Itoa(n.Balls())}}
	for key, value := range map[string]string{"seed": n.Seed, "cards": n.Cards, "card": n.Card, "called": n.Called()} {
		if value != "" {
			query.Set(key, value)
		}
	}
	return place{path, query}
}

func (s *Server) changeNight(w http.ResponseWriter, r *http.Request) error {
	form, err := readForm(w, r)
	if err != nil {
		return err
	}
	action := form.Get("action")
	if action == "new" {
		form.Del("called")
		form.Set("balls", form.Get("new-balls"))
	}
	n, err := readNight(form.Values)
	if err != nil {
		return err
	}
	switch action {
	case "draw":
		n.draw.Next()
	case "undo":
		n.draw.Called = n.draw.Called[:max(0, len(n.draw.Called)-1)]
	}
	anchor := "#check" // without a script the page loads afresh, and the answer lies below the stage
	if action != "" {
		n.Card, anchor = "", "" // a verdict is for the moment when it was asked for
	}
	return redirect(w, r, newPage(r).address(n.at(nightPath))+anchor)
}

func (s *Server) calledList(w http.ResponseWriter, r *http.Request) error {
	n, err := readNight(r.URL.Query())
	if err != nil {
		return err
	}
	attach(w, "called.txt")
	send(w, http.StatusOK, "text/plain; charset=utf-8", n.draw.Text())
	return nil
}

// A ball is one number on the screen.
type ball struct {
	Number       int // 0 for a blank cell of a card
	Called, Last bool
	Heading      string // on the board of 75, the letter whose row it starts
	InLine       bool   // on a card, it is part of a complete line
}

type nightView struct {
	page
	night
	Ball             int // the latest; 0 before the first
	Letter, Nickname string
	Count            int
	Recent           []int // those before the latest, newest first
	Board            []ball
	BallCounts       []option
	Save             string

	Inputs  []field
	Claim   *claim
	Winners *winners
}

func (s *Server) showNight(w http.ResponseWriter, r *http.Request) error {
	n, err := readNight(r.URL.Query())
	if err != nil {
		return err
	}
	v := nightView{page: newPage(r), night: n, Count: len(n.draw.Called)}
	v.Title, v.Screen, v.labels.params = v.Say("night.title"), "night", []rules.Param{rules.Seed(), cardsParam, cardParam, rules.LottoBalls()}
	v.BallCounts, v.Save = v.options(rules.LottoBalls(), strconv.Itoa(n.Balls())), v.address(n.at(nightPath+"/called.txt"))
	if v.Count > 0 {
		const recent = 5
		v.Ball, v.Recent = n.draw.Called[v.Count-1], slices.Clone(n.draw.Called[max(0, v.Count-1-recent):v.Count-1])
		v.Letter, v.Nickname = rules.LottoLetter(n.Balls(), v.Ball), rules.LottoNickname(v.Ball, v.Lang)
		slices.Reverse(v.Recent)
	}
	for number := 1; number <= n.Balls(); number++ {
		b := v.ball(number)
		if letter := rules.LottoLetter(n.Balls(), number); number == 1 || letter != rules.LottoLetter(n.Balls(), number-1) {
			b.Heading = letter
		}
		v.Board = append(v.Board, b)
	}

	if n.Seed+n.Cards+n.Card != "" {
		err = s.judges.run(r.Context(), v.judge)
	}
	refusal, refused := errors.AsType[*rules.InputError](err)
	if err != nil && !refused {
		return err
	}
	v.Inputs = []field{
		{Name: rules.Seed().Name, Value: n.Seed, Numeric: true, Help: v.Say("night.seed-help")},
		{Name: cardsParam.Name, Value: n.Cards, Hint: "1-24", Help: v.Say("night.cards-help")},
		{Name: cardParam.Name, Value: n.Card, Numeric: true, Help: v.Say("night.card-help")},
	}
	for i := range v.Inputs {
		in := &v.Inputs[i]
		if in.page, in.Control, in.Label = v.page, inputControl, v.labels.Label(in.Name); refused && refusal.Param == in.Name {
			in.Fault = v.Tell(reason(refusal))
		}
	}
	return render(w, http.StatusOK, "night.html", v)
}

func (v *nightView) ball(number int) ball {
	return ball{Number: number, Called: slices.Contains(v.draw.Called, number), Last: number != 0 && number == v.Ball}
}
