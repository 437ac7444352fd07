from binary_matchbox.cli import main

main()
