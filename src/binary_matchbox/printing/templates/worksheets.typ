// Each version of the worksheet.

#import "exercises.typ": *
#worksheets(is-key: false)
