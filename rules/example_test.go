package rules_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/boardpress/boardpress/rules"
)

func ExampleGame_Setup() {
	ctx := context.Background()
	game, err := rules.Find("halma")
	if err != nil {
		log.Fatal(err)
	}
	settings, err := rules.Parse(game.Params(), rules.Set("players", "4"))
	if err != nil {
		log.Fatal(err)
	}
	setup, err := game.Setup(ctx, settings)
	if err != nil {
		log.Fatal(err)
	}
	report, err := setup.Verify(ctx, rules.Quick)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(setup.Board.Sites), "sites,", len(setup.Start().Placed), "pieces, playable:", report.Playable)
	// Output: 256 sites, 52 pieces, playable: true
}

func ExampleMatch() {
	ctx := context.Background()
	game, _ := rules.Find("tic-tac-toe")
	setup, _ := game.Setup(ctx, nil)
	match, _ := setup.Begin("")
	_ = match.Play("a1")
	for seed := uint64(0); match.Turn() != rules.Over; seed++ {
		move, _ := match.Choose(ctx, rules.Strong, seed)
		_ = match.Play(move.Notation)
	}
	fmt.Println(match.Scores())
	// Output: [0 0]
}

// A refusal names its option, and can be worded in any language.
func ExampleParse() {
	game, _ := rules.Find("halma")
	_, err := rules.Parse(game.Params(), rules.Set("players", "3"))
	if refusal, ok := errors.AsType[*rules.InputError](err); ok {
		fmt.Println(refusal.Param)
		fmt.Println(refusal.Message)
		fmt.Println(refusal.Words.In(rules.Russian))
	}
	// Output:
	// players
	// "3" is not a choice here (each player needs another in the opposite corner); use 2 or 4
	// варианта «3» здесь нет (каждому нужен соперник в углу напротив); укажите 2 или 4
}

// A board that reads, but cannot be played, gives a refuted finding and no error.
func ExampleFinding() {
	ctx := context.Background()
	game, _ := rules.Find("hares-and-wolves")
	file := []byte("sites: {a: [0, 0], b: [1, 0], c: [2, 0]}\nlines: [[a, b, c]]\nzones: {hares: [a], wolves: [c]}")
	settings, _ := rules.Parse(game.Params(), rules.Setting{Name: "board", Value: "mine.yaml", Data: file})
	setup, _ := game.Setup(ctx, settings)
	report, _ := setup.Verify(ctx, rules.Quick)
	first := report.Findings[0]
	fmt.Println(report.Playable, first.Claim, first.Grade, first.Sites)
	// Output: false structure refuted [a c]
}

// Moves are written as in the Moves of a finding.
func ExampleSetup_Replay() {
	game, err := rules.Find("siege")
	if err != nil {
		log.Fatal(err)
	}
	setup, err := game.Setup(context.Background(), nil)
	if err != nil {
		log.Fatal(err)
	}
	played, err := setup.Replay("defenders: d5 e7; attackers: d4 c3 a3 a4 a5 g3 g4 g5 c1 d1", "d5xd3xb3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("taken:", setup.Board.Names(played.Before.Taken...))
	// Output: taken: [c3 d4]
}

func ExampleLotto() {
	cards, _ := rules.NewLotto(90, 42)
	card, _ := cards.Card(7)
	rows, columns := card.Size()
	for row := range rows {
		for column := range columns {
			fmt.Printf("|%2.0d", card.At(row, column))
		}
		fmt.Println("|")
	}

	draw, _ := rules.ParseLottoDraw([]byte("Called: 85, 22, 09, 41, 65, 32, 11"), 90)
	result, _ := cards.Check(7, draw.Called)
	fmt.Println(result.Lines, "line, on", *result.LineOn, rules.LottoNickname(*result.LineOn, rules.English))
	fmt.Println("missing", result.Missing)
	// Output:
	// |  |  |22|32|41|  |65|  |85|
	// |  |16|28|34|45|  |68|  |  |
	// | 9|19|  |35|  |59|  |72|  |
	// 1 line, on 32 Buckle my shoe
	// missing [16 19 28 34 35 45 59 68 72]
}
