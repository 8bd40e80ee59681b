package lotto

import (
	"strconv"

	"github.com/boardpress/boardpress/templates/msg"
)

// Nickname returns a ball's traditional call, or "" if it has none.
func Nickname(ball int, lang msg.Lang) string {
	const none = "-"
	if ball < 1 || ball > Classic {
		return ""
	}
	if name := msg.New("nickname." + strconv.Itoa(ball)).In(lang); name != none {
		return name
	}
	return ""
}

// Letter returns the letter over a ball's column, or "" unless there are 75 balls.
func Letter(balls, ball int) string {
	if balls != Square || ball < 1 || ball > Square {
		return ""
	}
	return string(bingo[ColumnOf(Square, ball)])
}
