//go:build tools

package web

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
)

func TestToolsWordsOfEveryThoroughFinding(t *testing.T) {
	p := newProofreader(t)
	for _, product := range generators.Products() {
		if product.Game == nil {
			continue
		}
		// A small sample has the same words as a large one.
		o := &draft{product: product, settings: []rules.Setting{rules.Set("seed", "1")}}
		settings := o.settings
		if declares(product.Game.ParamsOnlyFor(rules.VerifyCommand), "sample") {
			settings = append(settings, rules.Set("sample", "2"))
		}
		report, err := generators.Verify(t.Context(), product.ID, settings...)
		require.NoError(t, err)
		p.server.trials.put(trialKey(o), report.Findings, 0)
		assert.Equal(t, http.StatusOK, p.read(productPath(product)+"/findings?seed=1"), product.ID)
	}
}

func TestToolsWordsOfEveryMediumAndChoice(t *testing.T) {
	p := newProofreader(t)
	for _, product := range generators.Products() {
		if len(product.Media()) > 1 {
			assert.Equal(t, http.StatusOK, p.read(productPath(product)+"?seed=1&laser=true"), product.ID)
		}
		for _, param := range product.Offered() {
			for _, value := range param.Values() {
				// The rest are the same for every product, or have been read already.
				if param.Topic == rules.PaperTopic || param.Name == langName || isList(param) || value == param.Default {
					continue
				}
				address := productPath(product) + "?seed=1&" + param.Name + "=" + url.QueryEscape(value)
				assert.Equal(t, http.StatusOK, p.read(address), "the form offers %s", address)
			}
		}
	}
}
