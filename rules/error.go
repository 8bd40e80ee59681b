package rules

import (
	"cmp"
	"fmt"

	"github.com/boardpress/boardpress/templates/msg"
)

// An InputError says which value was wrong and how to mend it.
type InputError struct {
	Param   string // empty if no one parameter is at fault
	Message string // in English

	Words msg.Message // Message, for any language and front end
}

// Refusal returns an [InputError] about an option, or about none if its name is empty.
func Refusal(option string, words msg.Message) error {
	return &InputError{Param: option, Message: words.String(), Words: words}
}

// Refuse returns an [InputError] about the parameter, in the words of a message.
func (p Param) Refuse(id string, args ...msg.Message) error {
	return Refusal(p.Name, msg.New(id, args...))
}

// Errorf returns an [InputError] about the parameter, in the caller's own words.
func (p Param) Errorf(format string, args ...any) error {
	return Refusal(p.Name, msg.Raw(fmt.Sprintf(format, args...)))
}

// Reason returns the message, led by the option at fault.
func (e *InputError) Reason() msg.Message {
	words := cmp.Or(e.Words, msg.Raw(e.Message))
	if e.Param == "" {
		return words
	}
	return msg.New("msg.about", msg.Option(e.Param, ""), words)
}

func (e *InputError) Error() string { return e.Reason().String() }
