package game

import "github.com/boardpress/boardpress/templates/msg"

// A Lang is a language that kits are printed in.
type Lang = msg.Lang

// The languages.
const (
	English = msg.English
	Russian = msg.Russian
)

// A Text is a phrase in every language.
type Text = msg.Text
