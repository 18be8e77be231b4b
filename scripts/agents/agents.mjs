// How to start each real agent against the mock model, with its telemetry and its updates off.
import { join } from 'node:path';

export const PACKAGES = ['@anthropic-ai/claude-code@2.1.358', '@openai/codex@0.177.3', '@google/gemini-cli@0.72.0'];

const KEY = 'dummy-key-for-the-mock-model';

/**
 * Each gives the `files` to put in the agent's home, its `env`, its `command`, and what its screen says when it asks
 * whether it `trusts` the hooks and when it is `ready`.
 */
export const AGENTS = {
  claude: ({ modules, project, url }) => ({
    command: `${join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`)} --permission-mode default`,
    ready: /for shortcuts/,
    settings: '.claude/settings.json',
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1,
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: 1,
      DISABLE_TELEMETRY: 1,
      DISABLE_ERROR_REPORTING: 1,
      DISABLE_AUTOUPDATER: 1,
    },
    files: {
      '.claude.json': JSON.stringify({
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: [KEY.slice(-20)] },
        projects: { [project]: { hasTrustDialogAccepted: true } },
      }),
    },
  }),
  codex: ({ modules, project, url }) => ({
    command: join(modules, '.bin/codex'),
    trusts: /Trust all/,
    ready: /mock-model.*·/,
    settings: '.codex/hooks.json',
    env: { MOCK_KEY: KEY },
    files: {
      '.codex/config.toml': `
        model = "mock-model"
        model_provider = "mock"
        approval_policy = "on-request"
        check_for_update_on_startup = false
        analytics.enabled = false
        feedback.enabled = false
        otel.metrics_exporter = "none"
        features = { plugins = false, apps = false }
        model_providers.mock = { name = "Mock", base_url = "${url}/v1", wire_api = "responses", env_key = "MOCK_KEY" }
        [projects."${project}"]
        trust_level = "trusted"`,
    },
  }),
  gemini: ({ modules, project, url }) => ({
    command: join(modules, '.bin/gemini'),
    ready: /Type your message/,
    settings: '.gemini/settings.json',
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    files: {
      '.gemini/trustedFolders.json': JSON.stringify({ [project]: 'TRUST_FOLDER' }),
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        model: { name: 'gemini-2.5-flash' },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        tools: { useRipgrep: false },
      }),
    },
  }),
};

/** Codex with a model that answers its permission requests. */
AGENTS['codex-reviewed'] = (setting) => {
  const codex = AGENTS.codex(setting);
  codex.files['.codex/config.toml'] = `approvals_reviewer = "auto_review"${codex.files['.codex/config.toml']}`;
  return codex;
};
