package lotto

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/templates/msg"
)

func TestEveryBallComesFirstSometimes(t *testing.T) {
	first := map[int]bool{}
	for range 4000 { // the chance of missing a ball is under 10⁻¹⁷
		ball, _ := (&Draw{Balls: Classic}).Next()
		first[ball] = true
	}
	assert.Len(t, first, Classic)
}

func TestNicknames(t *testing.T) {
	for ball, want := range map[int]string{
		11: "Барабанные палочки", 44: "Стульчики", 69: "Туда-сюда", 80: "Бабушка", 88: "Бабушка", 89: "Дедушкин сосед", 90: "Дедушка", 0: "", 17: "", 99: "",
	} {
		assert.Equal(t, want, Nickname(ball, msg.Russian))
	}
	for ball := 1; ball <= Classic; ball++ {
		assert.Regexp(t, `^[A-Z]`, Nickname(ball, msg.English))
	}
	assert.Equal(t, "Legs eleven", Nickname(11, msg.English))
}
