import HTTP
import KeepFitCore
import Services

extension Router {
  mutating func addTransfer(_ services: Services) {
    let (imports, exports, gate) = (services.imports, services.exports, gate)

    add(TransferEndpoints.importFile) { call in
      let report = try await imports.run(call.request.body, options: call.input, as: call.viewer)
      return .json(try Encoded(report).json, status: report.state == .preview ? 200 : 201)
    }
    on(TransferEndpoints.imports) { try await imports.list($0.input, as: $0.viewer) }
    on(TransferEndpoints.read) { try await imports.report($0.path, as: $0.viewer) }
    on(TransferEndpoints.undo) { try await imports.undo($0.path, as: $0.viewer) }
    on(TransferEndpoints.correct) { try await imports.correct($0.input, as: $0.viewer) }

    add(TransferEndpoints.archive) {
      .download(try await exports.archive(of: $0.viewer), type: "application/json")
    }
    add(TransferEndpoints.sets) {
      .download(try await exports.sets(of: $0.viewer))
    }
    add(TransferEndpoints.media) {
      .download(try await services.ownMedia.zip(for: $0.viewer))
    }

    add(TransferEndpoints.deleteAccount) { call in
      try await services.accounts.delete(
        call.input, as: call.viewer, from: gate.client(of: call.request))
      return gate.endSession()
    }
  }
}
