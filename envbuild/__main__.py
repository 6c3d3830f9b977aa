from envbuild import main

raise SystemExit(main())
