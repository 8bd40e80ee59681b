// Package generators is the catalogue of products, and makes their files.
//
// [Build] checks a product's options, draws its parts, lays them out on paper
// or wood and verifies the result. The [Kit] that it returns writes the files.
// [Verify] and [Explain] work out every claim about a game, and not only the
// quick ones.
//
// [Products] lists what can be made, and [Product.Params] the options of each.
package generators

import (
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/generators/internal/catalogue"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// A Product is something that can be made: a game's kit, or a component.
type Product struct {
	ID    string
	Title rules.Text
	Game  *rules.Game // nil for a component

	recipe kit.Recipe
}

// tables holds the recipes, whose ornaments are worth drawing only once.
var tables = sync.OnceValues(func() ([]kit.Recipe, []catalogue.Component) { return catalogue.Games(), catalogue.Components() })

// Products returns the games, family by family, and then the components.
func Products() []Product {
	var products []Product
	recipes, components := tables()
	for _, g := range rules.Games() {
		if i := slices.IndexFunc(recipes, func(r kit.Recipe) bool { return r.ID == g.ID }); i >= 0 {
			products = append(products, Product{ID: g.ID, Title: g.Title, Game: &g, recipe: recipes[i]})
		}
	}
	for _, c := range components {
		products = append(products, Product{ID: c.ID, Title: c.Title, recipe: c.Recipe})
	}
	return products
}

// Find returns a product by its id or title, or a game by any of its names, in
// any letter case. The error is a [*rules.InputError] that suggests the nearest.
func Find(name string) (Product, error) {
	products := Products()
	var components []string
	for _, p := range products {
		if strings.EqualFold(name, p.ID) || strings.EqualFold(name, p.Title.EN) || strings.EqualFold(name, p.Title.RU) {
			return p, nil
		}
		if p.Game == nil {
			components = append(components, p.ID)
		}
	}
	g, err := rules.Find(name, components...)
	if err != nil {
		return Product{}, err
	}
	return products[slices.IndexFunc(products, func(p Product) bool { return p.ID == g.ID })], nil
}

// Params returns every option that the product takes.
func (p Product) Params() []rules.Param {
	var params []rules.Param
	add := func(more ...rules.Param) {
		for _, param := range more {
			if !slices.ContainsFunc(params, func(q rules.Param) bool { return q.Name == param.Name }) {
				params = append(params, param)
			}
		}
	}
	if p.Game != nil {
		add(p.Game.Params()...)
	}
	add(p.recipe.Params...)
	if p.Game != nil {
		add(kit.Parts)
	}
	add(kit.Lang, kit.Title, rules.Seed())
	if !p.recipe.WoodOnly {
		add(kit.Theme, kit.Paper, kit.Margin, kit.Duplex, kit.BackOffset)
	}
	if !p.recipe.PaperOnly {
		add(laserParams(p)...)
	}
	return params
}

// verifyParams returns the options that verifying takes and making does not.
func (p Product) verifyParams() []rules.Param {
	if p.Game == nil {
		return nil
	}
	return p.Game.ParamsOnlyFor(rules.VerifyCommand)
}

// Example returns a command line that shows the product's options at work.
func (p Product) Example() string {
	return strings.TrimSpace("boardpress make " + p.ID + " " + p.recipe.Example)
}
