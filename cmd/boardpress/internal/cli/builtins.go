package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// addBuiltins adds --ui, and the commands and flags that cobra would add in English.
func (t *terminal) addBuiltins(root *cobra.Command) {
	root.PersistentFlags().Var(&uiValue{flagValue{form: t.formOf(rules.ChoiceParam)}}, uiFlag, t.T("help.ui", commas(msg.Langs())))
	root.PersistentFlags().BoolP("help", "h", false, t.T("help.help-flag"))
	root.Flags().BoolP("version", "v", false, t.T("help.version-flag"))
	for _, flag := range []*pflag.Flag{root.PersistentFlags().Lookup("help"), root.Flags().Lookup("version")} {
		flag.Annotations = map[string][]string{cobra.FlagSetByCobraAnnotation: {"true"}} // so that completion stops after it
	}
	var langs []string
	for _, lang := range msg.Langs() {
		langs = append(langs, cobra.CompletionWithDesc(string(lang), lang.Name()))
	}
	complete(root, uiFlag, langs)

	root.Version = programVersion()
	root.SetVersionTemplate(msg.New("cli.version", msg.Raw("{{.Version}}")).In(t.out.lang) + "\n")

	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Use, cmd.Short, cmd.Long = t.T("help.help.use"), t.T("help.help"), ""
		case "completion":
			cmd.Short, cmd.Long = t.T("help.completion"), t.T("help.completion.long")
			for _, shell := range cmd.Commands() {
				shell.Short, shell.Args = t.T("help.completion.shell", msg.Raw(shell.Name())), noArgs
				shell.Long = shell.Short + ".\n\n" + t.T("help.completion.load."+shell.Name())
				shell.Flags().Lookup("no-descriptions").Usage = t.T("help.completion.bare")
			}
		}
	}
}

func programVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
