const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration("rulec").get("path"), args: ["lsp"] };
  client = new LanguageClient("rulec", "rulec", server, { documentSelector: [{ language: "risk" }] });
  return client.start();
};

exports.deactivate = () => client?.stop();
