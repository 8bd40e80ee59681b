package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func TestOutputThatIsLostFailsTheRun(t *testing.T) {
	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	var stderr strings.Builder
	assert.Equal(t, statusFailed, Run(t.Context(), []string{"perft", "mill", "--depth", "1"}, nil, closed, &stderr))
	assert.Contains(t, stderr.String(), "cannot write the output")
}

func TestHelpShowsEachProductsOwnFlagsUnderAnyTitle(t *testing.T) {
	for _, p := range generators.Products() {
		var help strings.Builder
		args := append([]string{"make", "--help"}, strings.Fields(strings.ToUpper(p.Title.RU))...)
		require.Zero(t, Run(t.Context(), args, nil, &help, io.Discard), p.ID)
		assert.Contains(t, help.String(), p.Example())
		for _, name := range []string{"seed", "laser", "paper", "size", "count", "board"} {
			_, has := p.Takes(name)
			assert.Equal(t, has, strings.Contains(help.String(), "  --"+name+" "), "%s --%s", p.ID, name)
		}
	}
}

func TestVerifyAllHandsOnWhatOnlyVerifyTakes(t *testing.T) {
	cmd := newTerminal(nil, io.Discard, io.Discard, msg.English).verifyAll()
	require.NoError(t, cmd.ParseFlags([]string{"--sample", "3"}))
	all, _, err := errands(cmd, verifyAllParams())
	require.NoError(t, err)
	assert.Equal(t, errand{"siege", []rules.Setting{rules.Set("sample", "3")}}, all[0])
}
