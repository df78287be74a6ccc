// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "KeepFit",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: [
    .executable(name: "keepfit", targets: ["keepfit"]),
    .library(name: "KeepFitCore", targets: ["KeepFitCore"]),
    .library(name: "KeepFitClient", targets: ["KeepFitClient"]),
  ],
  targets: [
    .executableTarget(
      name: "keepfit",
      dependencies: [
        "API", "Web", "Services", "Gateways", "HTTP", "SQL", "Telemetry", "KeepFitCore",
      ]),
    .target(
      name: "Web", dependencies: ["Services", "HTML", "HTTP", "Telemetry", "KeepFitCore"],
      resources: [.copy("Assets")]),
    .target(name: "API", dependencies: ["Services", "HTTP", "Telemetry", "KeepFitCore"]),
    .target(
      name: "Services",
      dependencies: ["SQL", "Gateways", "Cryptography", "Packing", "Telemetry", "KeepFitCore"],
      resources: [.copy("Resources")]),
    .target(name: "Gateways", dependencies: ["HTTP", "Cryptography", "Telemetry", "KeepFitCore"]),
    .target(name: "KeepFitClient", dependencies: ["KeepFitCore"]),
    .target(name: "KeepFitCore"),

    .target(name: "HTTP", dependencies: ["CCurl", "CMicrohttpd", "CZlib"]),
    .target(name: "HTML", dependencies: ["CQRencode"]),
    .target(name: "SQL", dependencies: ["CSQLite", "CPostgres"]),
    .target(name: "Cryptography", dependencies: ["COpenSSL", "CSodium"]),
    .target(name: "Telemetry"),
    .target(name: "Packing", dependencies: ["CArchive"]),

    .testTarget(name: "CoreTests", dependencies: ["KeepFitCore", "TestSupport"]),
    .testTarget(name: "ServerTests", dependencies: ["keepfit", "KeepFitClient", "TestSupport"]),
    .target(name: "TestSupport", dependencies: ["KeepFitCore"], path: "Tests/TestSupport"),

    .systemLibrary(name: "CArchive", path: "Sources/System/CArchive"),
    .systemLibrary(name: "CCurl", path: "Sources/System/CCurl"),
    .systemLibrary(name: "CMicrohttpd", path: "Sources/System/CMicrohttpd"),
    .systemLibrary(name: "COpenSSL", path: "Sources/System/COpenSSL"),
    .systemLibrary(name: "CPostgres", path: "Sources/System/CPostgres"),
    .systemLibrary(name: "CQRencode", path: "Sources/System/CQRencode"),
    .systemLibrary(name: "CSodium", path: "Sources/System/CSodium"),
    .systemLibrary(name: "CSQLite", path: "Sources/System/CSQLite"),
    .systemLibrary(name: "CZlib", path: "Sources/System/CZlib"),
  ]
)
