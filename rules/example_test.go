package rules_test

import (
	"context"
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
