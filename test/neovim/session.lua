-- A short working round. It prints what it saw, as JSON.
local seen = {}
local function await(what, condition)
  assert(vim.wait(90000, condition, 20), 'never came: ' .. what)
end
local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end
local function choose_action(wanted)
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find(wanted) ~= nil end })
end
vim.lsp.handlers['window/showMessage'] = function(_, params) seen.comparison = params.message end

vim.cmd.edit(vim.fn.fnameescape(arg[1]))
await('diagnostics', function() return #errors() > 0 end)
seen.diagnostics = vim.tbl_map(function(found) return { found.code, found.lnum } end, errors())

vim.api.nvim_win_set_cursor(0, { 3, 0 })
vim.lsp.buf.hover()
await('hover', function() return vim.b.lsp_floating_preview ~= nil end)
seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, true), '\n')

choose_action('^Sort')
await('the fix', function() return #errors() == 0 end)
seen.fixedLine = vim.api.nvim_get_current_line()

choose_action('^Compare predicted')
await('the comparison', function() return seen.comparison ~= nil end)

io.stdout:write(vim.json.encode(seen))
