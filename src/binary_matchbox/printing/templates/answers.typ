// Each version of the worksheet, with its answers.

#import "exercises.typ": *
#worksheets(is-key: true)
