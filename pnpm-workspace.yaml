packages:
  - apps/*
  - packages/*

shellEmulator: true
updateNotifier: false

allowBuilds:
  esbuild: false

patchedDependencies:
  snapsvg@0.5.1: apps/khryundel/patches/snapsvg@0.5.1.patch
