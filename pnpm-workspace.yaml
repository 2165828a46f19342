packages:
  - apps/*
  - packages/*

shellEmulator: true
updateNotifier: false

allowBuilds:
  esbuild: false

patchedDependencies:
  lit-html@3.3.3: packages/ui-kit/patches/lit-html@3.3.3.patch
  snapsvg@0.5.1: apps/khryundel/patches/snapsvg@0.5.1.patch
